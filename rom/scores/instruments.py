"""What a note sounds like on each board."""

import tomllib
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from rom.scores.curve import Curve


class Source(StrEnum):
    """What stands in for an instrument on the boards that have no FM."""

    TONE = "tone"
    NOISE = "noise"
    SWEPT_NOISE = "swept-noise"


@dataclass(frozen=True)
class Operator:
    """One of the two oscillators of an OPL2 voice, in the chip's own units."""

    attack: int
    decay: int
    sustain: int
    release: int
    ratio: float = 1
    level: int = 0
    wave: int = 0
    holds: bool = False
    tremolo: bool = False


@dataclass(frozen=True, eq=False)
class Instrument:
    modulator: Operator
    carrier: Operator
    feedback: int = 0
    source: Source = Source.TONE
    fade_db: Curve = ((0, 0),)
    bend_semitones: Curve = ((0, 0),)
    vibrato_semitones: float = 0
    jitter_semitones: float = 0


def read_instruments(text: str) -> dict[str, Instrument]:
    return {name: _instrument(table) for name, table in tomllib.loads(text).items()}


def _instrument(table: dict[str, Any]) -> Instrument:
    for key in ("modulator", "carrier"):
        table[key] = Operator(*table[key].pop("adsr"), **table[key])
    for key in table.keys() & {"fade_db", "bend_semitones"}:
        table[key] = tuple(map(tuple, table[key]))
    table["source"] = Source(table.get("source", Source.TONE))
    return Instrument(**table)
