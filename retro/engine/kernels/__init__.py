"""The Numba source of the engine. Only the process that compiles it imports it."""
