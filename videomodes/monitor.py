"""The monitor: its phosphor and its scanlines."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from videomodes.colours import Palette

PHOSPHORS = {"colour": None, "green": (0.2, 1.0, 0.3), "amber": (1.0, 0.7, 0.05)}

_LUMA = np.array([0.30, 0.59, 0.11])
# Lifts dark blue and dark red clear of black, as turning up the brightness knob did.
_MONOCHROME_GAMMA = 0.85
_SCANLINE_DEPTH = 0.45


@dataclass(frozen=True)
class Monitor:
    kind: str = "colour"
    scanlines: bool = False

    @property
    def monochrome(self) -> bool:
        return PHOSPHORS[self.kind] is not None

    def glow(self, palette: Palette) -> Palette:
        """The colours that the tube shows for an adapter's palette."""
        phosphor = PHOSPHORS[self.kind]
        if phosphor is None:
            return palette
        brightness = (palette @ _LUMA / 255) ** _MONOCHROME_GAMMA
        return (255 * np.outer(brightness, phosphor)).round().astype(np.uint8)

    def row_brightness(self, lines: int, rows: int) -> NDArray[np.float64] | None:
        """How bright each of `rows` host rows is, or None if no scanlines can be seen."""
        if not self.scanlines or rows < 2 * lines:
            return None
        phase = (np.arange(rows) + 0.25) * lines / rows
        shade: NDArray[np.float64] = 1 - _SCANLINE_DEPTH * (1 + np.cos(2 * np.pi * phase)) / 2
        return shade
