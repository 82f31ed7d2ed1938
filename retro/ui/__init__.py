"""Widgets that the three programs share."""
