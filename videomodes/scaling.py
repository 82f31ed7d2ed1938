"""Scales a picture with even, sharp pixels: by a whole number first, then smoothly."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from videomodes.frame import Packed, Raster
from videomodes.geometry import Rect
from videomodes.monitor import Light

_ALTERNATE_BYTES = np.uint32(0x00FF00FF)
# Each part costs as much as drawing this share of the picture, so near changes are drawn as one.
_COST_OF_A_PART = 0.035
_TILES_ACROSS = 8
# Strips of this many pixels stay in the processor's cache.
STRIP_PIXELS = 32_000


def picture_area(width: int, height: int) -> Rect:
    """The largest 4:3 rectangle in the middle of a window."""
    across, down = min(width, height * 4 // 3), min(height, width * 3 // 4)
    return Rect(0, 0, width, height).centred(max(1, across), max(1, down))


def changed_parts(before: NDArray[Any] | None, after: NDArray[Any]) -> list[Rect]:
    """Rectangles that hold every pixel that differs."""
    if before is None:
        return [Rect(0, 0, after.shape[1], after.shape[0])]
    changed = before != after
    return [
        Rect.of(rows, columns)
        for band in _runs(changed.any(axis=1), 2 * _COST_OF_A_PART * len(changed))
        for rows in _cut(changed, band)
        for columns in _runs(
            changed[rows].any(axis=0), _COST_OF_A_PART * changed.size / (rows.stop - rows.start)
        )
    ]


def _cut(changed: NDArray[np.bool_], band: slice) -> list[slice]:
    """Cuts a band where its width changes much, as between a menu and its bar."""
    height, width = changed.shape
    cost = 2 * _COST_OF_A_PART * height * _TILES_ACROSS
    if (band.stop - band.start) * _TILES_ACROSS <= 2 * cost:
        return [band]
    edges = np.arange(_TILES_ACROSS) * width // _TILES_ACROSS
    tiles = np.logical_or.reduceat(changed[band], edges, axis=1)
    downward = np.logical_or.accumulate(tiles).sum(axis=1)
    upward = np.logical_or.accumulate(tiles[::-1]).sum(axis=1)[::-1]
    heights = np.arange(1, len(tiles))
    areas = downward[:-1] * heights + upward[1:] * heights[::-1]
    if areas.min() + cost >= downward[-1] * len(tiles):
        return [band]
    cut = band.start + int(heights[areas.argmin()])
    return _cut(changed, slice(band.start, cut)) + _cut(changed, slice(cut, band.stop))


def _runs(flags: NDArray[np.bool_] | np.bool_, gap: float) -> list[slice]:
    places = np.flatnonzero(flags)
    runs = np.split(places, np.flatnonzero(np.diff(places) > gap) + 1)
    return [slice(int(run[0]), int(run[-1]) + 1) for run in runs if len(run)]


def strips(rows: slice, columns: slice, pixels: int = STRIP_PIXELS) -> Iterator[slice]:
    height = max(1, pixels // (columns.stop - columns.start))
    for top in range(rows.start, rows.stop, height):
        yield slice(top, min(top + height, rows.stop))


def whole_factor(source: int, target: int) -> int:
    return max(1, target // source)


def blend(first: Packed, second: Packed | np.uint32, weights: Packed) -> Packed:
    """Mixes packed pixels, two channels at a time. A weight is `second`'s share of 256."""
    rest = 256 - weights
    even = (first & _ALTERNATE_BYTES) * rest + (second & _ALTERNATE_BYTES) * weights
    odd = (first >> 8 & _ALTERNATE_BYTES) * rest + (second >> 8 & _ALTERNATE_BYTES) * weights
    mixed: Packed = even >> 8 & _ALTERNATE_BYTES | odd & ~_ALTERNATE_BYTES
    return mixed


class Stretch:
    """Scales one way. Each target line copies one source line, or blends two where they meet."""

    def __init__(self, source: int, target: int) -> None:
        factor = whole_factor(source, target)
        places = (np.arange(target) + 0.5) * source * factor / target - 0.5
        places = places.clip(0, source * factor - 1)
        below = np.floor(places).astype(np.intp)
        self._first = below // factor
        self._second = np.minimum((below + 1) // factor, source - 1)
        self._weights = ((places - below) * 256).astype(np.uint32)
        self._weights[self._first == self._second] = 0

    def affected(self, first: int, last: int) -> slice:
        """The target lines that show any of the source lines from `first` to `last`."""
        start = np.searchsorted(self._second, first, "left")
        return slice(int(start), int(np.searchsorted(self._first, last, "right")))

    def needed(self, targets: slice) -> slice:
        return slice(self._first[targets.start], self._second[targets.stop - 1] + 1)

    def apply(self, pixels: Packed, targets: slice, axis: int) -> Packed:
        """Makes the targets, as rows or as columns, from the source lines that they need."""
        offset, weights = self._first[targets.start], self._weights[targets]
        result: Packed = pixels.take(self._first[targets] - offset, axis)
        mixed = weights.nonzero()[0]
        if len(mixed):
            others = pixels.take(self._second[targets][mixed] - offset, axis)
            shares = weights[mixed] if axis else weights[mixed, None]
            result[(slice(None), mixed) if axis else mixed] = blend(
                result.take(mixed, axis), others, shares
            )
        return result


class SharpScreen:
    """The plain picture. `pixels` holds what it now shows."""

    def __init__(self, raster: Raster, width: int, height: int) -> None:
        self.pixels: Packed = np.zeros((height, width), np.uint32)
        self._across = Stretch(raster.columns, width)
        self._down = Stretch(raster.lines, height)
        self._shown: Packed | None = None

    def draw(self, light: Light) -> list[Rect]:
        """Returns the parts of `pixels` that were drawn again."""
        before, self._shown = self._shown, light.pixels
        parts = [
            Rect.of(
                self._down.affected(part.y, part.bottom - 1),
                self._across.affected(part.x, part.right - 1),
            )
            for part in changed_parts(before, light.pixels)
        ]
        parts = [part for part in parts if not part.empty]
        for rows, columns in (part.slices for part in parts):
            for strip in strips(rows, columns):
                source = light.pixels[self._down.needed(strip), self._across.needed(columns)]
                wide = self._across.apply(source, columns, axis=1)
                self.pixels[strip, columns] = self._down.apply(wide, strip, axis=0)
        return parts
