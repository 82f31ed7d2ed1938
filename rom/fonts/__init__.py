"""Bitmap fonts. NOTICE.txt credits their makers."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

FOLDER = Path(__file__).parent

# Python's codec keeps the first 32 codes as controls; a PC's character ROM has pictures there.
CODE_PAGE_437 = (
    " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"
    + bytes(range(32, 127)).decode("cp437")
    + "⌂"
    + bytes(range(128, 256)).decode("cp437")
)

Glyph = NDArray[np.bool_]


class Sheet:
    """The glyphs of one baked font."""

    def __init__(self, name: str) -> None:
        with np.load(FOLDER / f"{name}.npz") as arrays:
            self._codes = arrays["codes"]
            self._widths = arrays["widths"]
            self._rows = arrays["rows"]

    def get(self, char: str) -> Glyph | None:
        places = np.flatnonzero(self._codes == ord(char))
        if not len(places):
            return None
        place = places[-1]
        return np.unpackbits(self._rows[place], axis=-1)[:, : self._widths[place]].astype(bool)

    def cells(self) -> NDArray[np.bool_]:
        """Every glyph of a fixed-width font, in order."""
        return np.unpackbits(self._rows, axis=-1)[:, :, : self._widths[0]].astype(bool)


@cache
def sheet(name: str) -> Sheet:
    return Sheet(name)


@cache
def drawn(name: str) -> dict[str, Glyph]:
    """A font of our own. Each line has a character and its rows, from the top."""
    glyphs = {}
    for line in (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        rows = line[2:].split()
        glyphs[line[0]] = np.array([[dot == "#" for dot in row] for row in rows])
    return glyphs
