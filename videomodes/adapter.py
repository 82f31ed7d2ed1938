"""The four display adapters."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rom.art.colours import Look
from rom.inks import CGA_INKS, RGBI_INKS, VGA_INKS, Ink, InkTable
from videomodes import colours
from videomodes.canvas import Canvas
from videomodes.colours import Palette
from videomodes.geometry import SCREEN
from videomodes.textscreen import CELLS, TextScreen


@dataclass(frozen=True, eq=False)
class Model:
    name: str
    title: str
    palette: Palette
    inks: InkTable
    look: Look
    text_font: str
    refresh_hz: int
    has_dac: bool = False


ADAPTERS = {
    model.name: model
    for model in (
        Model("cga", "CGA", colours.CGA_CYAN_RED_WHITE, CGA_INKS, Look.CGA, "cga", 60),
        Model("ega", "EGA", colours.RGBI, RGBI_INKS, Look.EGA, "ega", 60),
        Model("tandy", "Tandy", colours.RGBI, RGBI_INKS, Look.EGA, "cga", 60),
        Model("vga", "VGA", colours.VGA, VGA_INKS, Look.VGA, "vga", 70, has_dac=True),
    )
}


class Frame(NamedTuple):
    indices: NDArray[np.uint8]
    palette: Palette


class Pointer(NamedTuple):
    """The mouse driver's picture: masks that are inked in order, and the spot that points."""

    layers: tuple[tuple[NDArray[np.bool_], Ink], ...]
    hot_x: int = 0
    hot_y: int = 0


class Adapter:
    """Starts in text mode, as a PC does."""

    def __init__(self, name: str) -> None:
        self.model = ADAPTERS[name]
        self.text = TextScreen(self.model.text_font)
        self.canvas = Canvas(self.model.inks)
        self.graphics = False
        self._palette = self.model.palette.copy()
        self._brightness = 1.0
        self._pointer: tuple[Pointer, int, int] | None = None
        self._overlay = Canvas(self.model.inks)
        self._frames = 0.0
        self._changed = True

    def text_mode(self) -> TextScreen:
        self.graphics, self._changed = False, True
        self.text.clear()
        return self.text

    def graphics_mode(self) -> Canvas:
        self.graphics = True
        self._palette, self._brightness = self.model.palette.copy(), 1.0
        self.canvas.fill(SCREEN, Ink.BLACK)
        return self.canvas

    def set_colours(self, first: int, levels: ArrayLike) -> None:
        """Loads palette entries, 6 bits a channel. Only a VGA has them; the rest ignore this."""
        if self.model.has_dac:
            entries = colours.from_dac(levels)
            self._palette[first : first + len(entries)] = entries
            self._changed = True

    def fade(self, brightness: float) -> None:
        """Dims the whole palette, from 1 down to 0. Only a VGA can."""
        if self.model.has_dac:
            self._brightness, self._changed = brightness, True

    def show_pointer(self, pointer: Pointer | None, x: int = 0, y: int = 0) -> None:
        old, self._pointer = self._pointer, None if pointer is None else (pointer, x, y)
        if old is None or pointer is None:
            self._changed |= old is not self._pointer
        else:
            self._changed |= old[0] is not pointer or old[1:] != (x, y)

    def tick(self, seconds: float) -> bool:
        """Lets time pass, and says whether the picture has changed since the last call."""
        self._frames += seconds * self.model.refresh_hz
        redrawn = self.canvas.changed if self.graphics else self._scan_text()
        changed = redrawn or self._changed
        self._changed = self.canvas.changed = False
        return changed

    def frame(self) -> Frame:
        if not self.graphics:
            self._changed |= self._scan_text()
            return Frame(self.text.picture(), colours.RGBI)
        self._overlay.pixels[:] = self.canvas.pixels
        if self._pointer is not None:
            pointer, x, y = self._pointer
            for mask, ink in pointer.layers:
                self._overlay.stencil(x - pointer.hot_x, y - pointer.hot_y, mask, ink)
        palette = self._palette.copy()
        if self._brightness < 1:
            palette = colours.from_dac((palette >> 2) * max(0.0, self._brightness))
        return Frame(self._overlay.pixels.copy(), palette)

    def lines(self) -> list[str]:
        """The text now on screen."""
        if self.graphics:
            return [text for _, text in self.canvas.placed_labels()]
        return self.text.lines()

    def _scan_text(self) -> bool:
        cell = None if self._pointer is None else cell_at(*self._pointer[1:])
        return self.text.scan(int(self._frames), cell)


def cell_at(x: int, y: int) -> tuple[int, int]:
    """The text cell under a mouse position."""
    return x * CELLS.width // SCREEN.width, y * CELLS.height // SCREEN.height
