"""Says in a few words why a move is not legal."""

from dataclasses import dataclass

from retro.xiangqi import movement
from retro.xiangqi.pieces import Kind, Piece, Side
from retro.xiangqi.points import CELL, POINTS, Move
from retro.xiangqi.position import Position

_SHAPES = {
    Kind.KING: "The King moves one step along a line",
    Kind.COUNSELLOR: "A counsellor moves one step diagonally",
    Kind.MINISTER: "A minister moves two steps diagonally",
    Kind.KNIGHT: "A knight moves one straight, one diagonal",
    Kind.ROOK: "A rook moves in a straight line",
    Kind.CANNON: "A cannon moves in a straight line",
    Kind.PAWN: "A pawn moves one step, and never back",
}


@dataclass(frozen=True)
class Refusal:
    """`repetition` is true when only rule 1 or 2 of the 1990 set forbids the move."""

    reason: str
    repetition: bool = False


def why_illegal(position: Position, move: Move) -> str | None:
    """Why the move is illegal, repetition aside, or None if it is legal."""
    if position.is_legal(move):
        return None
    if move.origin not in CELL or move.target not in CELL:
        return "That point is off the board"
    piece, victim = position.piece_at(move.origin), position.piece_at(move.target)
    if piece is None:
        return f"There is no piece on {move.origin.name}"
    if piece.side is not position.turn:
        return f"It is {position.turn.title}'s move"
    if move.origin == move.target:
        return "The piece must move"
    if victim is not None and victim.side is piece.side:
        return f"{piece.side.title}'s own piece is on {move.target.name}"
    if CELL[move.target] in movement.reach(position.board, CELL[move.origin]):
        return _why_unsafe(position, move)
    if piece.kind in (Kind.ROOK, Kind.CANNON):
        return _why_no_slide(position, move, piece.kind)
    return _why_no_step(position, move, piece)


def _why_unsafe(position: Position, move: Move) -> str:
    board = position.after(move).board
    attackers = movement.checkers(board, position.turn is Side.RED)
    if all(board[cell] in "Kk" for cell in attackers):
        return "The Kings may not face each other"
    if position.in_check():
        return "The King would still be in check"
    return "That would put the King in check"


def _why_no_slide(position: Position, move: Move, kind: Kind) -> str:
    target = CELL[move.target]
    for ray in movement.RAYS[CELL[move.origin]]:
        if target in ray:
            if kind is Kind.CANNON and position.piece_at(move.target) is not None:
                return "A cannon captures over exactly one piece"
            blocker = next(cell for cell in ray if position.board[cell] != movement.EMPTY)
            return f"The {kind.value} is blocked on {POINTS[blocker].name}"
    return _SHAPES[kind]


def _why_no_step(position: Position, move: Move, piece: Piece) -> str:
    origin, red = CELL[move.origin], piece.side is Side.RED
    blocker = dict(movement.STEPS[position.board[origin]][origin]).get(CELL[move.target])
    if blocker is not None:
        return f"The {piece.kind.value} is blocked on {POINTS[blocker].name}"
    if piece.kind is Kind.KING and not movement.in_palace(move.target, red):
        return "The King may not leave the palace"
    if piece.kind is Kind.COUNSELLOR and not movement.in_palace(move.target, red):
        return "A counsellor may not leave the palace"
    if piece.kind is Kind.MINISTER and not movement.at_home(move.target, red):
        return "A minister may not cross the river"
    if piece.kind is Kind.PAWN and movement.at_home(move.origin, red):
        return "Before the river, a pawn steps forward"
    return _SHAPES[piece.kind]
