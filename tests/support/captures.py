"""Finds, from the rules alone, a position for every kind of capture that can happen."""

from functools import cache
from itertools import product

from retro.xiangqi import Kind, Move, Piece, Point, Position, Side

POINTS = [Point(file, rank) for file in range(9) for rank in range(10)]
THRONES = {Side.RED: Point(3, 0), Side.BLUE: Point(5, 9)}


def with_kings(pieces, turn):
    """A playable position that holds these pieces, or None."""
    kings = {point: Piece(side, Kind.KING) for side, point in THRONES.items()}
    kings = {point: king for point, king in kings.items() if king not in pieces.values()}
    position = Position(kings | pieces, turn)
    return None if position.problem() else position


@cache
def reach(piece):
    return [point for point in POINTS if any(with_kings({point: piece}, side) for side in Side)]


def find_capture(attacker, victim):
    for origin, target in product(reach(attacker), reach(victim)):
        pieces = {origin: attacker, target: victim}
        if attacker.kind is Kind.CANNON:
            between = Point((origin.file + target.file) // 2, (origin.rank + target.rank) // 2)
            pieces = {between: Piece(attacker.side, Kind.KNIGHT)} | pieces
        position = with_kings(pieces, attacker.side)
        if origin != target and position and position.is_legal(Move(origin, target)):
            return position, Move(origin, target)
    return None


@cache
def captures(side):
    """A position and its capture, by the kinds of attacker and victim."""
    found = {
        (attacker, victim): find_capture(Piece(side, attacker), Piece(side.other, victim))
        for attacker, victim in product(Kind, Kind)
    }
    return {kinds: capture for kinds, capture in found.items() if capture}
