"""Benchmarks, matches, training and the book builder."""
