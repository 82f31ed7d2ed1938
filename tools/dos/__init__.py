"""RIVER.COM, the client for a real DOS PC: its source, its art and its build."""
