"""The fights, as scripts. docs/art.md describes their language."""

import shlex
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

ROUTINES = "routines"
MATES = "mates"


@dataclass(frozen=True)
class Cue:
    """Who is told, the bare words that follow, and the settings written as key=value."""

    subject: str
    words: tuple[str, ...]
    settings: dict[str, str]


@dataclass(frozen=True)
class Beat:
    poses: int
    cues: tuple[Cue, ...]


@dataclass(frozen=True)
class Script:
    title: str
    beats: list[Beat]


def fight(attacker: str, victim: str) -> Script:
    return scripts(attacker)[victim]


def mate(checker: str) -> Script:
    """The end of a King, by the kind that gives check. His rival ends a stalemate."""
    return scripts(MATES)[checker]


@cache
def scripts(name: str) -> dict[str, Script]:
    found: dict[str, Script] = {}
    beats: list[Beat] = []
    for line in (files(__name__) / f"{name}.txt").read_text("utf-8").splitlines():
        first, _, rest = line.strip().partition(" ")
        if first.endswith(":"):
            beats = []
            found[first[:-1]] = Script(rest, beats)
        elif first == "do":
            beats += scripts(ROUTINES)[rest.strip()].beats
        elif first and not first.startswith("#"):
            beats.append(Beat(int(first), tuple(_cue(text) for text in rest.split(";") if text)))
    return found


def _cue(text: str) -> Cue:
    subject, *parts = shlex.split(text) if '"' in text else text.split()
    settings = dict(part.split("=", 1) for part in parts if "=" in part)
    return Cue(subject, tuple(part for part in parts if "=" not in part), settings)
