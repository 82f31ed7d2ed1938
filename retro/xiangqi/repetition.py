"""Who is to blame when a position stands for the third time, by the Asian (WXF) rules.

A cycle is the run of positions from the first occurrence to the third, with the moves between.
"""

from collections.abc import Sequence

from retro.xiangqi import movement
from retro.xiangqi.pieces import Side
from retro.xiangqi.points import CELL, POINTS, Move
from retro.xiangqi.position import Position


def perpetual_checkers(cycle: Sequence[Position]) -> set[Side]:
    """The sides that gave check with every move."""
    return {
        side
        for side in Side
        if all(position.in_check() for position in cycle if position.turn is side.other)
    }


def perpetual_chasers(cycle: Sequence[Position], moves: Sequence[Move]) -> set[Side]:
    """The sides that made a fresh threat against one and the same piece with every move."""
    return {side for side in Side if _chases_throughout(side, cycle, moves)}


def _chases_throughout(side: Side, cycle: Sequence[Position], moves: Sequence[Move]) -> bool:
    hunted = set(range(len(POINTS)))
    for position, move in zip(cycle, moves, strict=False):
        origin, target = CELL[move.origin], CELL[move.target]
        if position.turn is side:
            hunted &= _chased_by(position.board, origin, target)
        elif origin in hunted:
            hunted = hunted - {origin} | {target}
        if not hunted:
            return False
    return True


def _chased_by(board: str, origin: int, target: int) -> set[int]:
    """The pieces that the move threatens anew: by attacking them, or by pinning their guard."""
    after = movement.moved(board, origin, target)
    chased = set()
    for attacker, victim in movement.legal_moves(after, board[origin].isupper()):
        if not _is_threat(after, attacker, victim):
            continue
        was_at = origin if attacker == target else attacker
        if not _attacks(board, was_at, victim) or (
            _guards(after, attacker, victim) and not _is_threat(board, was_at, victim)
        ):
            chased.add(victim)
    return chased


def _is_threat(board: str, attacker: int, victim: int) -> bool:
    """Whether a legal move is a capture that counts as a chase."""
    hunter, prey = board[attacker].upper(), board[victim].upper()
    if hunter in "KP" or prey in ("K", movement.EMPTY):
        return False
    if prey == "P" and movement.at_home(POINTS[victim], board[victim].isupper()):
        return False
    # A rook is worth so much more than these that its protection is no help.
    if prey == "R" and hunter in "NC":
        return True
    # Like against like is an offer to exchange, if the victim is free to take first.
    if hunter == prey and _attacks(board, victim, attacker):
        return False
    taken = movement.moved(board, attacker, victim)
    return all(
        _is_pinned(board, taken, guard, victim) for guard in _guards(board, attacker, victim)
    )


def _attacks(board: str, attacker: int, victim: int) -> bool:
    """Whether the capture is legal, or would be but for a check that already stands."""
    in_reach = victim in movement.reach(board, attacker)
    return in_reach and not _is_pinned(board, board, attacker, victim)


def _guards(board: str, attacker: int, victim: int) -> list[int]:
    """The pieces that could take back after the capture, pinned or not."""
    own = movement.RED_SYMBOLS if board[victim].isupper() else movement.BLUE_SYMBOLS
    taken = movement.moved(board, attacker, victim)
    return [
        cell
        for cell, symbol in enumerate(taken)
        if symbol in own and victim in movement.reach(taken, cell)
    ]


def _is_pinned(judged: str, board: str, origin: int, target: int) -> bool:
    """Whether the move exposes its King to a check that the `judged` board does not have.

    A check that already stands is an offence of its own, and does not unprotect every piece.
    """
    red = board[origin].isupper()
    checks = set(movement.checkers(movement.moved(board, origin, target), red))
    return bool(checks - set(movement.checkers(judged, red)))
