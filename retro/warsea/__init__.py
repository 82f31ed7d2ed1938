"""War on the Sea: a naval campaign in text mode."""
