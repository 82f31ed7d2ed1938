"""What the study screens ask of an engine, and our own engine's answer to it."""

from typing import Protocol

from retro.chess2.players.engine_runner import TABLE_MEGABYTES, EngineRunner
from retro.engine.engine import Engine, Search, Variation
from retro.machine.scheduler import Task
from retro.xiangqi import Game

# A minute or so, after which the PC may rest.
MOST_NODES = 60_000_000


class Analysis(Protocol):
    """An analyst's work on one position."""

    @property
    def variations(self) -> list[Variation]:
        """Legal lines, the best first, scored for the side to move. There may be none yet."""

    @property
    def depth(self) -> int: ...

    @property
    def finished(self) -> bool: ...

    def advance(self) -> None:
        """Does this tick's work. For Stage.ENGINE, once a tick, with any pauses between."""

    def stop(self) -> None:
        """Ends it for good. Its results stay readable."""


class Analyst(Protocol):
    @property
    def name(self) -> str:
        """An outside engine's name. Our own has none."""

    async def analyse(self, game: Game, lines: int) -> Analysis:
        """Starts on a game that is not over, and ends the analysis before. It may be cancelled."""


class OwnAnalyst:
    name = ""

    def __init__(self, runner: EngineRunner) -> None:
        self._runner = runner
        self._making: Task[Engine] | None = None

    async def analyse(self, game: Game, lines: int) -> Analysis:
        runner = self._runner
        # A task of its own, since each step through a game cancels this call.
        if self._making is None:
            self._making = runner.scheduler.spawn(runner.another_engine(TABLE_MEGABYTES))
        return _OwnAnalysis(runner, (await self._making).think(game, book=False, lines=lines))


class _OwnAnalysis:
    def __init__(self, runner: EngineRunner, search: Search) -> None:
        self._runner = runner
        self._search = search

    @property
    def variations(self) -> list[Variation]:
        return self._search.variations if self._search.depth else []

    @property
    def depth(self) -> int:
        return self._search.depth

    @property
    def finished(self) -> bool:
        return self._search.finished or self._search.nodes >= MOST_NODES

    def advance(self) -> None:
        if not self.finished:
            self._runner.advance(self._search)

    def stop(self) -> None:
        self._search.stop()
