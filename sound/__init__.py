"""The sound boards and the sequencer that plays on them."""
