"""The arguments of the protocol's `go` command, in both UCI's and UCCI's words."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from retro.engine.pace import share_of_clock
from retro.xiangqi import Move, Side

_NUMBERED = {
    *("depth", "nodes", "mate", "movetime", "movestogo", "perft"),
    *("wtime", "btime", "winc", "binc"),
    *("time", "increment", "opptime", "oppincrement", "oppmovestogo"),
}
_FLAGS = {"infinite", "ponder", "draw"}
_LARGEST = 10**15


class CommandError(ValueError):
    """A command that cannot be carried out, and why."""


def whole_number(name: str, text: str) -> int:
    try:
        return max(-_LARGEST, min(int(text), _LARGEST))
    except ValueError:
        raise CommandError(f"{name} needs a whole number, not '{text}'") from None


@dataclass
class Go:
    numbers: dict[str, int] = field(default_factory=dict)
    flags: set[str] = field(default_factory=set)
    only: list[Move] = field(default_factory=list)

    @classmethod
    def parse(cls, arguments: Sequence[str]) -> "Go":
        go, words = cls(), deque(arguments)
        while words:
            word = words.popleft()
            if word in _FLAGS:
                go.flags.add(word)
            elif word == "depth" and words and words[0] == "infinite":
                continue
            elif word in _NUMBERED:
                go.numbers[word] = whole_number(word, words.popleft() if words else "")
            elif word == "searchmoves":
                while words and words[0] not in _NUMBERED | _FLAGS:
                    go.only.append(Move.from_iccs(words.popleft()))
            else:
                raise CommandError(f"go does not know '{word}'")
        return go

    def seconds(self, side: Side, clock_unit: float) -> float | None:
        """How long to think, if time is a limit. `clock_unit` is UCCI's, in seconds."""
        numbers, colour = self.numbers, "w" if side is Side.RED else "b"
        if "movetime" in numbers:
            return numbers["movetime"] / 1000
        moves = max(numbers.get("movestogo", 0), 0)
        for clock, bonus, unit in (
            (f"{colour}time", f"{colour}inc", 0.001),
            ("time", "increment", clock_unit),
        ):
            if clock in numbers:
                return share_of_clock(numbers[clock] * unit, numbers.get(bonus, 0) * unit, moves)
        return None
