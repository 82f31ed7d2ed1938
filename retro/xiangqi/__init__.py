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
from retro.xiangqi.records import read_records
from retro.xiangqi.records.pgn import write_pgn
from retro.xiangqi.records.record import Entry, Node, Record, RecordError
from retro.xiangqi.refusals import Refusal

__all__ = [
    "AmbiguousMoveError",
    "Entry",
    "FenError",
    "Game",
    "IllegalMoveError",
    "InvalidMoveError",
    "Kind",
    "Move",
    "Node",
    "Notation",
    "Outcome",
    "Piece",
    "Point",
    "Position",
    "Record",
    "RecordError",
    "Refusal",
    "Rules",
    "Side",
    "XiangqiError",
    "read_move",
    "read_records",
    "write_move",
    "write_pgn",
]
