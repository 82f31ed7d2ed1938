"""The compiled part of the engine. Only `retro.engine.loader` should be first to import it."""
