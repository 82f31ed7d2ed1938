"""Bakers, trainers and benchmarks. Not shipped."""
