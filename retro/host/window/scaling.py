"""Scales a picture with even, sharp pixels: by a whole number first, then smoothly."""

import numpy as np
from numpy.typing import NDArray

from videomodes import Rect

Packed = NDArray[np.uint32]

_ALTERNATE_BYTES = np.uint32(0x00FF00FF)


def picture_area(width: int, height: int) -> Rect:
    """The largest 4:3 rectangle in the middle of a window."""
    across, down = min(width, height * 4 // 3), min(height, width * 3 // 4)
    return Rect(0, 0, width, height).centred(max(1, across), max(1, down))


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
