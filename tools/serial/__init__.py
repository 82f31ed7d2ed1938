"""Simulations and measurements of serial play."""
