"""The analogue side of a board: the sample rate, band-limited steps and the output capacitor."""

import math

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]
"""Full scale is -1 to 1."""

# The OPL2's own rate, so that the one board that makes samples needs no resampling.
SAMPLE_RATE = 49_716
TICKS_PER_SECOND = 72.8
LONGEST_TICK = math.ceil(SAMPLE_RATE / TICKS_PER_SECOND)

_TAPS = 16
_PHASES = 256
_CUTOFF_HZ = 13_000
_KAISER_BETA = 8.0


def _impulses() -> Samples:
    """A low-passed impulse for each fraction of a sample at which an edge can fall."""
    times = np.arange(_TAPS) - (_TAPS / 2 - 1) - np.arange(_PHASES)[:, None] / _PHASES
    window = np.i0(_KAISER_BETA * np.sqrt(1 - (2 * times / _TAPS) ** 2))
    impulses: Samples = np.sinc(2 * _CUTOFF_HZ / SAMPLE_RATE * times) * window
    impulses /= impulses.sum(axis=1, keepdims=True)
    return impulses


class Capacitor:
    """Passes changes of level and lets a steady level leak away: a one-pole high-pass filter."""

    def __init__(self, cutoff_hz: float) -> None:
        self._left = np.exp(-2 * np.pi * cutoff_hz / SAMPLE_RATE * np.arange(1, LONGEST_TICK + 1))
        self._level = 0.0

    def follow(self, changes: Samples) -> Samples:
        # Dividing by the leak first turns the filter's recurrence into one running sum.
        left = self._left[: len(changes)]
        levels: Samples = (self._level + np.cumsum(changes / left)) * left
        self._level = float(levels[-1])
        return levels


class Edges:
    """Turns the edges of square waves, at any fraction of a sample, into alias-free samples."""

    def __init__(self, lowest_hz: float) -> None:
        self._impulses = _impulses()
        self._capacitor = Capacitor(lowest_hz)
        self._spill = np.zeros(_TAPS)
        self._times: list[float] = []
        self._heights: list[float] = []

    def add(self, time: float, height: float) -> None:
        """`time` is in samples from the start of the next render, and must fall within it."""
        if height:
            self._times.append(time)
            self._heights.append(height)

    def render(self, count: int) -> Samples:
        changes = np.zeros(count + _TAPS)
        changes[:_TAPS] = self._spill
        if self._times:
            starts, phases = np.divmod((np.array(self._times) * _PHASES).astype(np.intp), _PHASES)
            places = starts[:, None] + np.arange(_TAPS)
            weights = self._impulses[phases] * np.array(self._heights)[:, None]
            changes += np.bincount(places.ravel(), weights.ravel(), len(changes))
            self._times.clear()
            self._heights.clear()
        self._spill = changes[count:]
        return self._capacitor.follow(changes[:count])
