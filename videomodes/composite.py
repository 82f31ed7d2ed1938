"""CGA on a composite monitor: 640 dots a line, of which four make one cycle of colour."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rom.patterns import Composite
from videomodes.canvas import outlined
from videomodes.colours import ONE_BIT, Palette
from videomodes.frame import BurstFrame, Frame, Packed, packed
from videomodes.geometry import SCREEN

COLUMNS = 640

_HUE_DEGREES = 310
_SATURATION = 1.35
_RGB_FROM_YIQ = np.array([[1, 0.956, 0.621], [1, -0.272, -0.647], [1, -1.105, 1.702]])
_CYCLE = np.full(4, 1 / 4)
# A real set's filters. Each is used with a mean over one cycle, so no flat colour changes.
_WINDOW = 12
_PEAKING = np.array([0, 0, 0, -0.3, 1.6, -0.3, 0, 0, 0])
_SMEAR = np.array([1, 2, 2, 2, 2, 2, 2, 2, 1]) / 16
_LEAK_IN_FLAT_COLOUR, _LEAK_AT_EDGES = 0.08, 0.85

_PHASE = (np.arange(COLUMNS) % 4).astype(np.uint16)
_PLACE_IN_CYCLE = (8 >> _PHASE).astype(np.uint8)


def frame_of(pixels: NDArray[np.uint8]) -> BurstFrame:
    """Each pixel shows the two dots of its colour's pattern that fall on it."""
    pixels = outlined(pixels, Composite.STROKE)
    wide = (pixels * np.uint16(0x0101)).view(np.uint8).reshape(SCREEN.height, COLUMNS)
    dots = wide & _PLACE_IN_CYCLE != 0
    dots[:, 2:] &= wide[:, :-2] != Composite.GROOVE
    dots[:, 1:] |= wide[:, :-1] == Composite.STROKE
    return BurstFrame(dots.view(np.uint8), ONE_BIT)


def decoded(frame: BurstFrame) -> Frame:
    """Brightness is the mean of the four dots round each, and colour is that of its whole cycle."""
    dots = np.pad(frame.indices, ((0, 0), (2, 1)))
    lit = dots[:, :-3] + dots[:, 1:-2] + dots[:, 2:-1] + dots[:, 3:]
    cycles = sum(frame.indices[:, phase::4] << phase for phase in range(4))
    return Frame(lit * np.uint8(16) + np.repeat(cycles, 4, axis=1), _plain_colours())


def decoded_by_a_tube(frame: BurstFrame) -> Packed:
    """The same flat colours, but a real set keeps more of the brightness and less of the colour."""
    bits = np.pad(frame.indices, ((0, 0), (_WINDOW // 2, _WINDOW // 2 - 1))).astype(np.uint16)
    pairs = bits[:, :-1] | bits[:, 1:] << 1
    cycles = pairs[:, :-2] | pairs[:, 2:] << 2
    windows = np.tile(_PHASE << _WINDOW, (len(bits), 1))
    for start in range(0, _WINDOW, 4):
        windows |= cycles[:, start : start + COLUMNS] << start
    return _tube_colours().take(windows)


@cache
def _plain_colours() -> Palette:
    """By the count of lit dots, and under that a bit for each dot of the cycle."""
    lit, cycle = np.divmod(np.arange(5 * 16), 16)
    return _rgb(lit / 4, _bits(cycle, 4) * _CYCLE, np.arange(4))


@cache
def _tube_colours() -> Packed:
    """By a dot's phase, and under that a bit for each dot of the window round it."""
    dots, middle = _bits(np.arange(1 << _WINDOW), _WINDOW), _WINDOW // 2
    # The trap that keeps colour out of the brightness takes a few cycles to close.
    repeating = (dots[:, 4:] == dots[:, :-4]).mean(axis=1) ** 2
    leak = _LEAK_AT_EDGES + (_LEAK_IN_FLAT_COLOUR - _LEAK_AT_EDGES) * repeating
    trapped = dots @ np.convolve(_CYCLE, _PEAKING)
    luma = trapped + leak * (dots[:, middle - 1 : middle + 1].mean(axis=1) - trapped)
    smeared, places = dots * np.convolve(_CYCLE, _SMEAR), np.arange(_WINDOW) - middle
    return packed(np.concatenate([_rgb(luma, smeared, phase + places) for phase in range(4)]))


def _bits(numbers: NDArray[Any], count: int) -> NDArray[Any]:
    return np.asarray(numbers[:, None] >> np.arange(count) & 1)


def _rgb(luma: NDArray[Any], weighted_dots: NDArray[Any], phases: NDArray[Any]) -> Palette:
    angles = np.radians(_HUE_DEGREES + 90 * phases)
    i, q = (_SATURATION * (weighted_dots * wave(angles)).sum(axis=1) for wave in (np.cos, np.sin))
    rgb = np.stack([luma, i, q], axis=1) @ _RGB_FROM_YIQ.T
    return np.asarray(255 * rgb.clip(0, 1) + 0.5, np.uint8)
