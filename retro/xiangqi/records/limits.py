"""The most that a record file may hold. Each is far beyond any real collection."""

FILE_BYTES = 128 * 2**20
GAMES = 250_000
GAME_CHARACTERS = 2 * 2**20
MOVES = 100_000
LINE_PLIES = 5_000
NESTING = 200
