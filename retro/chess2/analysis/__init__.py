"""Analyse and Review Game."""
