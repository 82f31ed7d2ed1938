"""Shares the processor among all the games against the computer."""

from collections import deque
from collections.abc import Callable
from random import Random

from retro.chess2.game.changes import Resign
from retro.chess2.game.match import Match
from retro.chess2.game.questions import Question
from retro.chess2.players.computer import Computer
from retro.chess2.players.engine_runner import EngineRunner, Processor
from retro.chess2.players.player import NoAudience
from retro.engine.engine import STEP_NODES, Engine, Search
from retro.machine.scheduler import Task, ticks, until
from retro.xiangqi import Move

# The highest level of each lane. A quick search never queues behind a deep one.
LANE_LEVELS = (6, 7, 8)
# Weighing a draw takes a fair search, so it queues with those of this level.
ADVICE_LEVEL = 7


class Lane:
    """One engine, which runs one search at a time, and the queue for it."""

    def __init__(self, processor: Processor) -> None:
        self.runner = EngineRunner(processor)
        self.queue: deque[object] = deque()
        self.engine: Engine | None = None
        self.search: Search | None = None


class Engines:
    def __init__(self, processor: Processor) -> None:
        self.processor = processor
        self._lanes = deque(Lane(processor) for _ in LANE_LEVELS)
        self._by_level = dict(zip(LANE_LEVELS, self._lanes, strict=True))
        self._loading: Task[None] | None = None

    def prepare(self) -> Task[None]:
        """Starts to load them: one after another, so that on the very first run one compiles."""

        async def load() -> None:
            for lane in self._by_level.values():
                lane.engine = await lane.runner.engine()

        self._loading = self._loading or self.processor.scheduler.spawn(load())
        return self._loading

    def lane_for(self, level: int) -> Lane:
        return self._by_level[min(top for top in LANE_LEVELS if top >= level)]

    def think(self) -> None:
        """Gives what is left of this tick to the lanes in turn, a millisecond each."""
        for _ in self.processor.clock.slices():
            busy = [lane for lane in self._lanes if lane.search and not lane.search.finished]
            if not busy or busy[0].search is None:
                return
            busy[0].search.step(STEP_NODES)
            self._lanes.remove(busy[0])
            self._lanes.append(busy[0])

    def close(self) -> None:
        for lane in self._lanes:
            lane.runner.close()


class _QueuedRunner(EngineRunner):
    """Lends a lane's engine from `engine` until `leave`, once those ahead have had their turn."""

    def __init__(self, engines: Engines, level: int) -> None:
        super().__init__(engines.processor)
        self._lane = engines.lane_for(level)
        engines.prepare()

    def leave(self) -> None:
        lane = self._lane
        if self in lane.queue:
            lane.search = None if lane.queue[0] is self else lane.search
            lane.queue.remove(self)

    async def engine(self) -> Engine:
        lane = self._lane
        lane.queue.append(self)
        while lane.queue[0] is not self or lane.engine is None:
            await ticks()
        return lane.engine

    async def run(self, search: Search, enough: Callable[[], bool] = lambda: False) -> None:
        self._lane.search = search
        await until(lambda: search.finished or enough())
        # The results must outlast the next search in this engine.
        search.stop()
        self.leave()


class _PromptComputer(Computer):
    async def _pause(self, length: int) -> None:
        """Each caller's own screen paces what it shows."""


class SharedComputer:
    """The game's own computer player, on borrowed engines. It waits while `paused`."""

    def __init__(
        self,
        engines: Engines,
        chance: Random,
        level: Callable[[], int],
        paused: Callable[[], bool],
    ) -> None:
        self._engines = engines
        self._chance = chance
        self._level = level
        self._paused = paused

    async def choose(self, match: Match) -> Move | Resign:
        await until(lambda: not self._paused())
        computer, runner = self._borrow(self._level())
        try:
            return await computer.choose(match)
        finally:
            runner.leave()

    async def answer(self, question: Question) -> bool:
        computer, runner = self._borrow(ADVICE_LEVEL)
        try:
            return await computer.answer(question)
        finally:
            runner.leave()

    def _borrow(self, level: int) -> tuple[Computer, _QueuedRunner]:
        runner = _QueuedRunner(self._engines, level)
        computer = _PromptComputer(runner, self._chance, NoAudience())
        computer.set_strength(level, seconds=0)
        return computer, runner
