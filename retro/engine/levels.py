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
    Level(150, oversight=26),
    Level(400, oversight=13),
    Level(3_000, oversight=6),
    Level(20_000, oversight=3),
    Level(120_000, oversight=1),
    Level(250_000),
    Level(1_100_000),
    Level(5_000_000),
)
FULL_STRENGTH = Level()
