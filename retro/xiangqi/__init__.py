"""The rules of xiangqi, its notations and its record files."""

from retro.xiangqi.errors import (
    AmbiguousMoveError,
    FenError,
    IllegalMoveError,
    InvalidMoveError,
    XiangqiError,
)
from retro.xiangqi.game import Game, Outcome, Rules
from retro.xiangqi.notation import Notation, read_move, write_move
from retro.xiangqi.pieces import Kind, Piece, Side
from retro.xiangqi.points import Move, Point
from retro.xiangqi.position import Position
from retro.xiangqi.refusals import Refusal

__all__ = [
    "AmbiguousMoveError",
    "FenError",
    "Game",
    "IllegalMoveError",
    "InvalidMoveError",
    "Kind",
    "Move",
    "Notation",
    "Outcome",
    "Piece",
    "Point",
    "Position",
    "Refusal",
    "Rules",
    "Side",
    "XiangqiError",
    "read_move",
    "write_move",
]
