"""The manual inside the game: pages, games to watch, lessons and puzzles."""
