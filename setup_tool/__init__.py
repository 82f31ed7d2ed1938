"""SETUP: chooses the hardware and writes the profile."""
