"""The levels. Each is a budget of nodes, so it plays the same on every computer."""

from dataclasses import dataclass

UNLIMITED = 1 << 60


@dataclass(frozen=True)
class Level:
    """How hard a search tries.

    `oversight` is the percentage of the most obvious moves that the search fails to see; harder
    ones are missed several times as often. A `glance` evaluates each move once, and no reply.
    """

    nodes: int = UNLIMITED
    oversight: int = 0
    glance: bool = False


NOVICE = 0
LEVELS = (
    Level(glance=True),
    Level(200, oversight=14),
    Level(600, oversight=9),
    Level(3_000, oversight=5),
    Level(20_000, oversight=2),
    Level(80_000),
    Level(400_000),
    Level(1_800_000),
    Level(8_000_000),
)
FULL_STRENGTH = Level()
