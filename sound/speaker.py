"""The internal speaker: channel 2 of the 8253 timer, counting out one square wave."""

from collections.abc import Sequence

from rom.scores.instruments import Source
from sound.sequencer import Voice, scatter
from sound.signal import SAMPLE_RATE, Edges, Samples

PIT_HZ = 1_193_182
LARGEST_DIVISOR = 0xFFFF

_SWING = 0.2
# A two-inch cone gives no bass.
_LOWEST_HZ = 120
# With no volume control, a fading note can only stop.
_AUDIBLE_FADE_DB = 14
_NOISE_WRITES_PER_TICK = 8
_NOISE_OCTAVES = 1.3


def divisor_for(pitch_hz: float) -> int:
    # The timer counts whole steps, so high notes are slightly out of tune, as on a real PC.
    return min(max(round(PIT_HZ / pitch_hz), 2), LARGEST_DIVISOR)


class Speaker:
    """The timer in square-wave mode. A new divisor takes hold when the half-cycle ends."""

    def __init__(self) -> None:
        self.divisor = LARGEST_DIVISOR
        self.gate = False
        self._edges = Edges(_LOWEST_HZ)
        self._high = False
        self._now = 0.0
        self._next_edge = 0.0

    def run_until(self, time: float) -> None:
        """Counts on to `time`, in samples from the start of the next render."""
        while self.gate and self._next_edge < time:
            self._flip(self._next_edge)
            # An odd count spends its extra step high.
            self._next_edge += (self.divisor + self._high) // 2 * SAMPLE_RATE / PIT_HZ
        if not self.gate:
            if self._high and self._now < time:
                self._flip(self._now)
            self._next_edge = time
        self._now = time

    def render(self, count: int) -> Samples:
        self.run_until(count)
        self._now = 0.0
        self._next_edge -= count
        return self._edges.render(count)

    def _flip(self, time: float) -> None:
        self._high = not self._high
        self._edges.add(time, _SWING if self._high else -_SWING)


class SpeakerDriver:
    """Plays the most important voice alone, so an effect interrupts the tune."""

    def __init__(self) -> None:
        self._speaker = Speaker()

    def play(self, voices: Sequence[Voice], count: int) -> Samples:
        voice = next((voice for voice in voices if voice.fade_db < _AUDIBLE_FADE_DB), None)
        self._speaker.gate = voice is not None and not voice.is_ending
        if voice is not None:
            if voice.note.instrument.source is Source.TONE:
                self._speaker.divisor = divisor_for(voice.hz)
            else:
                self._rasp(voice, count)
        return self._speaker.render(count)

    def damp(self, effects: bool) -> None:
        """Nothing rings on after its note."""

    def _rasp(self, voice: Voice, count: int) -> None:
        """Noise, the way games made it: a new random pitch every few cycles."""
        hz = voice.hz
        first = (voice.note.start + voice.age) * _NOISE_WRITES_PER_TICK
        for write in range(_NOISE_WRITES_PER_TICK):
            self._speaker.run_until(count * write / _NOISE_WRITES_PER_TICK)
            self._speaker.divisor = divisor_for(hz * 2 ** (_NOISE_OCTAVES * scatter(first + write)))
