"""What the modelled PC runs on: a window or none, files and ports."""
