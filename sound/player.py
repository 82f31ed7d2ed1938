"""Plays one tune and a few effects on a sound board, in machine time."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from rom import scores
from sound.adlib import AdLibDriver
from sound.sequencer import Cue, Driver
from sound.signal import LONGEST_TICK, SAMPLE_RATE, TICKS_PER_SECOND, Samples
from sound.speaker import SpeakerDriver
from sound.tandy import TandyDriver

__all__ = ["LOUDEST", "SAMPLE_RATE", "Player"]

LOUDEST = 10

_DRIVERS: dict[str, Callable[[], Driver] | None] = {
    "off": None,
    "speaker": SpeakerDriver,
    "tandy": TandyDriver,
    "adlib": AdLibDriver,
}
_MOST_EFFECTS = 3
_FULL_SCALE = 32_767
_INAUDIBLE = 2 / _FULL_SCALE
_KNEE, _CEILING = 0.8, 0.98
_SILENCE = np.zeros(LONGEST_TICK, np.int16)
_SILENCE.flags.writeable = False


class Player:
    """`board` is "off", "speaker", "tandy" or "adlib". A score lasts as long on each of them."""

    def __init__(self, board: str) -> None:
        make_driver = _DRIVERS[board]
        self.board = board
        self.volume = LOUDEST
        """The knob on the loudspeaker, from 0 to 10."""
        self._driver = make_driver() if make_driver else None
        self._tune: Cue | None = None
        self._effects: dict[str, Cue] = {}
        self._ticks = 0
        self._gain = 0.0
        self._ringing = False
        # Read now, so that the first note does not hold up a frame.
        scores.instruments()

    @property
    def tune_playing(self) -> bool:
        return self._tune is not None

    @property
    def effect_playing(self) -> bool:
        return bool(self._effects)

    def play_tune(self, name: str) -> None:
        """Takes the place of the present tune. Raises KeyError for an unknown name."""
        cue = Cue(scores.tune(name), self.board, is_effect=False)
        self.stop_tune()
        self._tune = cue

    def stop_tune(self) -> None:
        self._tune = None
        if self._driver:
            self._driver.damp(effects=False)

    def play_effect(self, name: str) -> None:
        """The newest effect has first call on the voices. Raises KeyError for an unknown name."""
        older = [item for item in self._effects.items() if item[0] != name]
        cue = Cue(scores.effect(name), self.board, is_effect=True)
        self._effects = dict([(name, cue), *older][:_MOST_EFFECTS])

    def stop_effects(self) -> None:
        self._effects = {}
        if self._driver:
            self._driver.damp(effects=True)

    def tick(self, render: bool) -> NDArray[np.int16]:
        """The next tick's 682 or 683 mono samples. They are silence unless `render` is set."""
        count = _samples_in(self._ticks + 1) - _samples_in(self._ticks)
        self._ticks += 1
        cues = [*self._effects.values(), *([self._tune] if self._tune else [])]
        samples = _SILENCE[:count]
        if render and self._driver and (cues or self._ringing):
            voices = [voice for cue in cues for voice in cue.voices()]
            samples = self._amplify(self._driver.play(voices, count))
            self._ringing |= bool(voices)
        if cues:
            self._advance(cues)
        return samples

    def _advance(self, cues: list[Cue]) -> None:
        for cue in cues:
            cue.advance()
        self._effects = {name: cue for name, cue in self._effects.items() if not cue.finished}
        if self._tune and self._tune.finished:
            self._tune = None

    def _amplify(self, levels: Samples) -> NDArray[np.int16]:
        gain = (min(max(self.volume, 0), LOUDEST) / LOUDEST) ** 1.5
        peak = np.abs(levels).max()
        if peak > _KNEE:
            levels = _rounded_off(levels)
        if self._ringing and gain != self._gain:
            # A sudden change of gain would click.
            levels = levels * np.linspace(self._gain, gain, len(levels))
        else:
            levels = levels * gain
        self._gain = gain
        self._ringing = bool(peak > _INAUDIBLE)
        return (levels * _FULL_SCALE).astype(np.int16)


def _samples_in(ticks: int) -> int:
    return int(ticks * SAMPLE_RATE / TICKS_PER_SECOND)


def _rounded_off(levels: Samples) -> Samples:
    """Bends the rare peak of a pile of effects under full scale, where it would have clipped."""
    within = np.clip(levels, -_KNEE, _KNEE)
    room = _CEILING - _KNEE
    rounded: Samples = within + room * np.tanh((levels - within) / room)
    return rounded
