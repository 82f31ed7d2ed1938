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
    Level(170, oversight=245),
    Level(650, oversight=105),
    Level(4_000, oversight=55),
    Level(40_000, oversight=19),
    Level(130_000, oversight=4),
    Level(250_000),
    Level(650_000),
    Level(2_200_000),
)
FULL_STRENGTH = Level()
