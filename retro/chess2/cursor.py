"""The flashing square, and the ways of moving it."""

from collections.abc import Callable

from retro.machine.events import ARROWS, ButtonPress, ButtonRelease, Event, KeyPress, PointerMove
from retro.xiangqi import Point

_FILE_LETTERS = tuple("ABCDEFGHI")
_RANK_DIGITS = tuple("1234567890")


class Cursor:
    def __init__(self) -> None:
        self.point = Point(4, 1)
        self.typed: list[Point] = []
        """The last two points typed, while nothing else has moved the square."""

    def follow(
        self, event: Event, point_at: Callable[[int, int], Point | None], flipped: bool
    ) -> None:
        if isinstance(event, PointerMove | ButtonPress | ButtonRelease):
            self.point, self.typed = point_at(event.x, event.y) or self.point, []
        elif isinstance(event, KeyPress) and event.key in ARROWS:
            across, down = ARROWS[event.key]
            sign = -1 if flipped else 1
            file, rank = self.point.file + sign * across, self.point.rank - sign * down
            self.point, self.typed = Point(min(max(file, 0), 8), min(max(rank, 0), 9)), []
        elif isinstance(event, KeyPress):
            self._type(event.char.upper())

    def _type(self, char: str) -> None:
        # A letter picks the file and a digit the rank, so both A0 and A10 end on rank 10.
        if char in _FILE_LETTERS:
            self.point = self.point._replace(file=_FILE_LETTERS.index(char))
            self.typed = [*self.typed[-1:], self.point]
        elif char in _RANK_DIGITS:
            self.point = self.point._replace(rank=_RANK_DIGITS.index(char))
            self.typed[-1:] = [self.point]
