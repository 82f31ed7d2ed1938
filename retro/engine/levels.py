"""The levels. Each is a budget of nodes, so it plays the same on every computer."""

from dataclasses import dataclass

UNLIMITED = 1 << 60


@dataclass(frozen=True)
class Level:
    """How hard a search tries.

    `oversight` is how many in a thousand of the most obvious moves the search fails to see. Harder
    ones are missed several times as often. A `glance` evaluates each move once, and no reply.
    """

    nodes: int = UNLIMITED
    oversight: int = 0
    glance: bool = False


NOVICE = 0
LEVELS = (
    Level(glance=True),
    Level(200, oversight=225),
    Level(1_200, oversight=78),
    Level(4_000, oversight=29),
    Level(70_000, oversight=10),
    Level(140_000, oversight=2),
    Level(300_000),
    Level(700_000),
    Level(1_800_000),
)
FULL_STRENGTH = Level()
