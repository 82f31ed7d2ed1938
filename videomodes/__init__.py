"""The display adapters, their palettes and text mode, and the monitor."""
