"""The levels. Each is a budget of nodes, so it plays the same on every computer."""

from dataclasses import dataclass
from random import Random

from retro.xiangqi import Position

UNLIMITED = 1 << 60


@dataclass(frozen=True)
class Level:
    """How hard a search tries.

    `oversight` is how many in a thousand of the most obvious moves the search fails to see. Harder
    ones are missed several times as often. A `glance` evaluates each move once, and no reply.
    `blur` is the centipawns by which it may misjudge a position. Up to 100, it is also the
    percentage of its judgement that is a mere count of the pieces. `lapses` is the percentage of
    its moves on which it is `CARELESS` instead.
    """

    nodes: int = UNLIMITED
    oversight: int = 0
    glance: bool = False
    blur: int = 0
    lapses: int = 0

    @property
    def sees_all(self) -> bool:
        return not (self.oversight or self.glance or self.blur or self.lapses)

    def for_a_move(self, position: Position, chance: Random) -> "Level":
        """Lapses end once a side has no Rook, Knight or Cannon, so that won games get finished."""
        confusing = all(set(officers) & set(position.board) for officers in ("RNC", "rnc"))
        return CARELESS if confusing and chance.randrange(100) < self.lapses else self


NOVICE = 0
CARELESS = Level(50, oversight=400, blur=330)
LEVELS = (
    Level(glance=True, blur=88),
    Level(50, oversight=400, blur=305),
    Level(500, lapses=71),
    Level(1_200, lapses=46),
    Level(3_000, lapses=26),
    Level(6_000, lapses=11),
    Level(12_000, lapses=4),
    Level(35_000),
    Level(200_000),
)
FULL_STRENGTH = Level()
