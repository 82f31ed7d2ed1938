"""The host's audio device."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray
from pygame._sdl2 import audio, sdl2

from retro.host.headless import NoAudio
from retro.host.ring import Ring
from retro.host.window.chatter import silenced
from retro.machine.services import Audio
from sound.player import SAMPLE_RATE

# 20 ms. Drivers that pace themselves by sleeping can only count whole milliseconds.
CHUNK_SAMPLES = math.ceil(SAMPLE_RATE / 50)


class Loudspeaker:
    listening = True

    def __init__(self) -> None:
        self.ring = Ring()
        self._drained = threading.Event()

    def play(self, samples: NDArray[np.int16]) -> None:
        self.ring.put(samples)

    def drain(self, device: audio.AudioDevice, buffer: memoryview) -> None:
        buffer[:] = self.ring.take(len(buffer) // 2).tobytes()
        self._drained.set()

    def wait_for_lull(self) -> None:
        """Returns just after a drain, when the next is furthest off."""
        self._drained.clear()
        self._drained.wait(0.2)
        time.sleep(0.002)


@contextmanager
def loudspeaker() -> Iterator[Audio]:
    """With no audio device, the game runs silent."""
    speaker = Loudspeaker()
    try:
        with silenced():
            sdl2.init_subsystem(sdl2.INIT_AUDIO)
            device = audio.AudioDevice(
                None, False, SAMPLE_RATE, audio.AUDIO_S16, 1, CHUNK_SAMPLES, 0, speaker.drain
            )
    except RuntimeError:
        device = None
    if device is None:
        yield NoAudio()
        return
    device.pause(0)
    try:
        yield speaker
    finally:
        # pygame holds the interpreter while it closes, so a drain that is due would deadlock.
        speaker.wait_for_lull()
        device.close()
