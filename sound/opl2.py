"""The AdLib card: a YM3812 (OPL2) behind an address port and a data port."""

import numpy as np
import ymfm

from sound.signal import Capacitor, Samples

CLOCK_HZ = 3_579_545
CHANNELS = 9

_ADDRESS_PORT, _DATA_PORT = 0, 1
# One voice at its loudest swings about 4,084 either way.
_FULL_SCALE = 20_000
_LOWEST_HZ = 25


class OPL2:
    def __init__(self) -> None:
        self._chip = ymfm.YM3812(clock=CLOCK_HZ)
        self._chip.reset()
        self._capacitor = Capacitor(_LOWEST_HZ)
        self._last = 0

    def write(self, register: int, value: int) -> None:
        self._chip.write(_ADDRESS_PORT, register)
        self._chip.write(_DATA_PORT, value)

    def render(self, count: int) -> Samples:
        levels = np.asarray(self._chip.generate(count))[:, 0]
        changes = levels / _FULL_SCALE
        changes[1:] -= changes[:-1].copy()
        changes[0] -= self._last / _FULL_SCALE
        self._last = int(levels[-1])
        return self._capacitor.follow(changes)
