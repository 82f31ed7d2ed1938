"""The host's audio device."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import pygame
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

    def play(self, samples: NDArray[np.int16]) -> None:
        self.ring.put(samples)

    def drain(self, device: audio.AudioDevice, buffer: memoryview) -> None:
        buffer[:] = self.ring.take(len(buffer) // 2).tobytes()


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
        # `close` holds the interpreter while it waits for a drain that needs it, and deadlocks.
        # The mixer's `quit` lets go of it, and stops every device.
        pygame.mixer.quit()
        device.close()
