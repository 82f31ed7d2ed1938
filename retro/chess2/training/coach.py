"""The engine's part in training: it refutes, defends and gives hints."""

from collections.abc import Collection

from retro.chess2.players.engine_runner import EngineRunner
from retro.engine.engine import Variation
from retro.engine.levels import Level
from retro.machine.machine import Machine
from retro.xiangqi import Game, Move

EFFORT = Level(nodes=200_000)
# In centipawns. The further a game is from level, the less a difference matters.
_AS_GOOD, _AS_GOOD_SHARE = 40, 0.08


class Coach:
    def __init__(self, machine: Machine, runner: EngineRunner) -> None:
        self._machine = machine
        self._runner = runner

    async def best(self, game: Game, only: Collection[Move] | None = None) -> Variation:
        engine = await self._runner.another_engine()
        seed = self._machine.random.getrandbits(32)
        search = engine.think(game, EFFORT, seed, book=False, only=only)
        await self._runner.run(search)
        return search.variations[0]


def is_as_good(tried: Variation, right: Variation) -> bool:
    if (right.mate_in or 0) > 0:
        return 0 < (tried.mate_in or 0) <= (right.mate_in or 0)
    if tried.mate_in and right.mate_in:
        return tried.score >= right.score
    return right.score - tried.score <= _AS_GOOD + _AS_GOOD_SHARE * abs(right.score)
