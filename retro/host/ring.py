"""The buffer between the sound board, which keeps machine time, and the host's audio device."""

import threading

import numpy as np
from numpy.typing import NDArray

from sound.player import SAMPLE_RATE

TARGET_SAMPLES = int(0.06 * SAMPLE_RATE)
MOST_SAMPLES = 4 * TARGET_SAMPLES
# The two clocks drift apart. Stretching by at most 2% covers even a device that only sleeps.
MOST_STRETCH = 0.02
# Past a second there is no rhythm to keep, and an empty buffer is silence for free.
LONGEST_KEPT_SILENCE = SAMPLE_RATE
_LEVEL_SMOOTHING = 0.02


class Ring:
    """`put` and `take` may be called from different threads."""

    def __init__(self) -> None:
        self.underruns = 0
        self._samples = np.zeros(0, np.int16)
        self._filling = True
        self._silence = 0
        self._level = float(TARGET_SAMPLES)
        self._lock = threading.Lock()

    def put(self, samples: NDArray[np.int16]) -> None:
        self._silence = 0 if np.count_nonzero(samples) else self._silence + len(samples)
        if self._silence > LONGEST_KEPT_SILENCE:
            return
        waiting = len(self._samples)
        self._level += (waiting - self._level) * _LEVEL_SMOOTHING
        if not self._silence:
            shortfall = np.clip(1 - self._level / TARGET_SAMPLES, -1, 1)
            samples = _stretched(samples, round(len(samples) * (1 + MOST_STRETCH * shortfall)))
        else:
            # Silence can be any length, so it sets the level right at once.
            length = min(max(TARGET_SAMPLES + len(samples) - waiting, 0), 2 * len(samples))
            samples = np.zeros(length, np.int16)
        with self._lock:
            self._samples = np.concatenate([self._samples, samples])[-MOST_SAMPLES:]

    def take(self, count: int) -> NDArray[np.int16]:
        with self._lock:
            self._filling &= len(self._samples) < TARGET_SAMPLES
            if self._filling:
                return np.zeros(count, np.int16)
            taken, self._samples = self._samples[:count], self._samples[count:]
            if len(taken) == count:
                return taken
            self.underruns += bool(taken.any())
            self._filling = True
            return np.pad(taken, (0, count - len(taken)))


def _stretched(samples: NDArray[np.int16], length: int) -> NDArray[np.int16]:
    if length == len(samples):
        return samples
    places = np.linspace(0, len(samples) - 1, length)
    return np.interp(places, np.arange(len(samples)), samples).astype(np.int16)
