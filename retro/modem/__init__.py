"""The Hayes modem."""
