"""Who is to blame when a position stands for the third time."""

from collections.abc import Sequence

from retro.xiangqi.pieces import Side
from retro.xiangqi.position import Position


def perpetual_checkers(cycle: Sequence[Position]) -> set[Side]:
    """The sides that gave check with every move of the cycle."""
    return {
        side
        for side in Side
        if all(position.in_check() for position in cycle if position.turn is side.other)
    }
