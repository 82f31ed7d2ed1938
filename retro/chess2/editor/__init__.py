"""Set Up Board."""
