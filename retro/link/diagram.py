"""The board as text for a terminal: short, since 300 baud is 30 characters a second."""

from retro.xiangqi import Game, Piece, Point, Side

FILE_LETTERS = "ABCDEFGHI"
RANKS = 10
RIVER = "~" * 17
COLOURS = {Side.RED: "\x1b[1;31m", Side.BLUE: "\x1b[1;36m"}
WATER, REVERSED, PLAIN = "\x1b[34m", "\x1b[7m", "\x1b[0m"


def diagram(game: Game, viewer: Side, colour: bool) -> list[str]:
    """With the viewer's side at the bottom."""
    step = 1 if viewer is Side.RED else -1
    files = range(len(FILE_LETTERS))[::step]
    last_target = game.moves[-1].target if game.moves else None

    def row(rank: int) -> str:
        points = [Point(file, rank) for file in files]
        cells = (_cell(game.position.piece_at(at), colour, at == last_target) for at in points)
        return f"{rank + 1:2} {' '.join(cells)}"

    rows = [row(rank) for rank in range(RANKS)[::-step]]
    rows.insert(RANKS // 2, f"   {WATER}{RIVER}{PLAIN}" if colour else f"   {RIVER}")
    return [*rows, "   " + " ".join(FILE_LETTERS[file] for file in files)]


def _cell(piece: Piece | None, colour: bool, just_moved: bool) -> str:
    if piece is None:
        return "."
    letter = piece.kind.letter if piece.side is Side.RED else piece.kind.letter.lower()
    if not colour:
        return letter
    return f"{COLOURS[piece.side]}{REVERSED if just_moved else ''}{letter}{PLAIN}"
