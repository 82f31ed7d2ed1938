"""Steps through scores a tick at a time, and says which notes sound. It knows no chip."""

import math
import zlib
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Protocol

from rom.scores.curve import value_at
from rom.scores.notation import A4_HZ, A4_KEY, Note, Score
from sound.signal import TICKS_PER_SECOND, Samples

_VIBRATO_HZ = 5.6
_VIBRATO_DEPTH = ((0, 0.0), (12, 0.0), (30, 1.0))
_SHORTEST_DETACHED_TICKS = 4
# Music stands a little behind the effects.
_TUNE_DB = 2


@dataclass(frozen=True)
class Voice:
    """A note as it stands in one tick."""

    stroke: tuple["Cue", int, int]
    """The same in every tick of this playing of the note, and for no other."""
    note: Note
    age: int
    is_effect: bool

    @property
    def hz(self) -> float:
        instrument = self.note.instrument
        key = value_at(self.note.keys, self.age) + value_at(instrument.bend_semitones, self.age)
        if instrument.vibrato_semitones:
            swing = math.sin(math.tau * _VIBRATO_HZ * self.age / TICKS_PER_SECOND)
            key += instrument.vibrato_semitones * value_at(_VIBRATO_DEPTH, self.age) * swing
        if instrument.jitter_semitones:
            key += instrument.jitter_semitones * scatter(self.note.start + self.age)
        return A4_HZ * math.pow(2, (key - A4_KEY) / 12)

    @property
    def quieter_db(self) -> int:
        return self.note.quieter_db + (0 if self.is_effect else _TUNE_DB)

    @property
    def fade_db(self) -> float:
        """The envelope, for the boards that have none of their own."""
        return value_at(self.note.instrument.fade_db, self.age)

    @property
    def is_ending(self) -> bool:
        """Square waves rest in a note's last tick, or repeated notes would run together."""
        return self.note.ticks >= _SHORTEST_DETACHED_TICKS and self.age == self.note.ticks - 1


class Driver(Protocol):
    """Plays voices on one board."""

    def play(self, voices: Sequence[Voice], count: int) -> Samples:
        """One tick of `count` samples. The most important voices come first."""

    def damp(self, effects: bool) -> None:
        """Cuts short what still rings, of the effects or else of the tune."""


def scatter(number: int) -> float:
    """A value from -1 to 1 that looks random, and is the same on every run."""
    return zlib.crc32(b"%d" % (number * 2_654_435_761)) / 2**31 - 1


class Cue:
    """One playing of a score."""

    def __init__(self, score: Score, board: str, *, is_effect: bool) -> None:
        self._parts = [part.notes for part in score.parts if board in part.boards]
        self._ticks = score.ticks
        self._is_effect = is_effect
        self._elapsed = 0

    @property
    def finished(self) -> bool:
        return self._elapsed >= self._ticks

    def advance(self) -> None:
        self._elapsed += 1

    def voices(self) -> list[Voice]:
        voices = []
        for number, notes in enumerate(self._parts):
            if begun := bisect_right(notes, self._elapsed, key=attrgetter("start")):
                note = notes[begun - 1]
                if (age := self._elapsed - note.start) < note.ticks:
                    voices.append(Voice((self, number, note.start), note, age, self._is_effect))
        return voices
