"""Converts between the rules' objects and the numbers that the kernels use."""

import numpy as np

from retro.engine.layout import DECISIVE, FILES, MATE, MATE_BOUND, Array
from retro.xiangqi import Move, Point, Position

SYMBOLS = "KABNRCPkabnrcp."
_PIECE_OF_SYMBOL = bytes.maketrans(SYMBOLS.encode(), bytes(range(len(SYMBOLS))))
_POINTS = [Point(square % FILES, square // FILES) for square in range(90)]


def pieces_of(position: Position) -> Array:
    """The piece on each square."""
    return np.array(bytearray(position.board.encode().translate(_PIECE_OF_SYMBOL)))


def encode(move: Move) -> int:
    origin, target = move
    return (origin.rank * FILES + origin.file) << 7 | (target.rank * FILES + target.file)


def decode(code: int) -> Move:
    return Move(_POINTS[code >> 7], _POINTS[code & 127])


def moves_to_mate(score: int) -> int | None:
    """In how many moves the mover mates, or is mated if negative."""
    if abs(score) < MATE_BOUND:
        return None
    moves = (MATE - abs(score) + 1) // 2
    return moves if score > 0 else -moves


def is_decisive(score: int) -> bool:
    """Whether a score is a forced win or loss, by mate or by the repetition rules."""
    return abs(score) >= DECISIVE
