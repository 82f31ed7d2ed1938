"""The side that is set to Modem."""
