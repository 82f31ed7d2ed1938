"""Yamaha's YM3812, the OPL2, behind an address port and a data port."""

import numpy as np
import ymfm
from numpy.typing import NDArray

from sound.signal import Capacitor, Samples

CLOCK_HZ = 3_579_545
CHANNELS = 9
ADDRESS_PORT, DATA_PORT = 0x388, 0x389

# One voice at its loudest swings about 4,084 either way.
_FULL_SCALE = 20_000
_LOWEST_HZ = 25


class OPL2:
    ports = (ADDRESS_PORT, DATA_PORT)

    def __init__(self) -> None:
        self._chip = ymfm.YM3812(clock=CLOCK_HZ)
        self._chip.reset()
        self._capacitor = Capacitor(_LOWEST_HZ)
        self._runs: list[NDArray[np.int32]] = [np.zeros(1, np.int32)]

    def write(self, port: int, value: int) -> None:
        self._chip.write(port - ADDRESS_PORT, value)

    def run(self, count: int) -> None:
        # ymfm's `generate` never frees the samples that it returns.
        levels = np.empty(count, np.int32)
        self._chip.generate_into(levels)
        self._runs.append(levels)

    def render(self) -> Samples:
        levels = np.concatenate(self._runs)
        self._runs = [levels[-1:]]
        return self._capacitor.follow((levels[1:] - levels[:-1]) / _FULL_SCALE)[:, None]
