"""Show Layout in small: a 2-D board that stays in a corner of the landscape during play."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from retro.chess2.screen.scene.figures import Spot
from retro.chess2.screen.view import NOTICE_AREA
from retro.xiangqi import Piece, Side
from videomodes import Canvas, Ink, Rect
from videomodes.canvas import Mask

_CELL = 6
_POINTS = Rect(1, NOTICE_AREA.bottom + 2, 9 * _CELL, 10 * _CELL)
SMALL_BOARD = Rect(0, _POINTS.y - 2, _POINTS.width + 2, _POINTS.height + 3)
_LETTERS = {
    "K": "##..# ##.#. ###.. ##.#. ##..#",
    "G": ".#### ##... ##.## ##..# .####",
    "M": "#...# ##.## ##### #.#.# #...#",
    "N": "##..# ###.# ##### ##.## ##..#",
    "R": "####. ##..# ####. ##.#. ##..#",
    "C": ".#### ##... ##... ##... .####",
    "P": "####. ##..# ####. ##... ##...",
}
_INKS = {Side.RED: Ink.RED_TEXT, Side.BLUE: Ink.BLUE_TEXT}


@cache
def _letter(letter: str) -> Mask:
    return np.array([[dot == "#" for dot in row] for row in _LETTERS[letter].split()])


def _cell(spot: Spot) -> Rect:
    x, y = _POINTS.x + _CELL * int(spot.column), _POINTS.y + _CELL * (9 - int(spot.row))
    return Rect(x, y, _CELL - 1, _CELL - 1)


@lru_cache(maxsize=4)
def _empty_points(occupied: frozenset[Spot]) -> Mask:
    """A dot for each, or a cross in a palace."""
    mask = np.zeros((_POINTS.bottom, _POINTS.right), bool)
    for spot in {Spot(column, row) for column in range(9) for row in range(10)} - occupied:
        x, y = _cell(spot).centre
        arm = 3 <= spot.column <= 5 and not 2 < spot.row < 7
        mask[y, x - arm : x + arm + 1] = mask[y - arm : y + arm + 1, x] = True
    return mask


class SmallBoard(NamedTuple):
    pieces: frozenset[tuple[Spot, Piece]]
    cursor: Spot | None
    monochrome: bool

    @property
    def rect(self) -> Rect:
        return SMALL_BOARD

    def spot_at(self, x: int, y: int) -> Spot:
        column, row = (x - _POINTS.x) // _CELL, 9 - (y - _POINTS.y) // _CELL
        return Spot(min(max(column, 0), 8), min(max(row, 0), 9))

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(self.rect, Ink.FRAME)
        canvas.fill(self.rect.inset(1, 1).moved(-1, 0).union(_POINTS), Ink.PAPER)
        canvas.fill(Rect(0, _POINTS.centre[1] - 1, _POINTS.right, 1), Ink.RIPPLE)
        canvas.stencil(0, 0, _empty_points(frozenset(spot for spot, _ in self.pieces)), Ink.TEXT)
        for spot, piece in self.pieces:
            cell, ink = _cell(spot), _INKS[piece.side]
            if self.monochrome and piece.side is Side.BLUE:
                canvas.fill(cell.inset(-1, -1), Ink.TEXT)
                ink = Ink.PAPER
            canvas.stencil(cell.x, cell.y, _letter(piece.kind.letter), ink)
        if self.cursor:
            canvas.outline(_cell(self.cursor).inset(-1, -1), Ink.TEXT)
