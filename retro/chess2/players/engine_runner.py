"""Runs the engine in the PC's spare time."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from retro.engine.engine import LEVEL_MEGABYTES, STEP_NODES, Engine, Search
from retro.engine.loader import Loader
from retro.machine.scheduler import Scheduler, Stage, ticks, until
from retro.machine.services import Builds, Clock, Job

TABLE_MEGABYTES = 8


class Processor(Protocol):
    """The part of a PC that thinking needs."""

    scheduler: Scheduler
    clock: Clock
    builds: Builds


class EngineRunner:
    def __init__(self, processor: Processor) -> None:
        self.scheduler = processor.scheduler
        self._clock = processor.clock
        self._loader = Loader(processor.builds, TABLE_MEGABYTES)
        self._loading: Job[Engine] | None = None

    @property
    def ready(self) -> bool:
        return self._loading is not None and self._loading.done()

    def prepare(self) -> Job[Engine]:
        """Starts to load the engine, which on the very first run means compiling it."""
        if self._loading is None:
            self._loading = self._clock.start(self._load)
        return self._loading

    async def prepare_soon(self) -> None:
        """Lets the first screen be drawn before the loading slows things down."""
        await ticks(2)
        self.prepare()

    async def engine(self) -> Engine:
        loading = self.prepare()
        await until(loading.done)
        return loading.result()

    async def another_engine(self, megabytes: int = LEVEL_MEGABYTES) -> Engine:
        """One for the caller alone, so that it never disturbs the computer's thinking."""
        await self.engine()
        making = self._clock.start(partial(Engine, megabytes=megabytes))
        await until(making.done)
        return making.result()

    async def run(self, search: Search, enough: Callable[[], bool] = lambda: False) -> None:
        """Steps a search until it ends or has had `enough`, in the time left after each frame."""

        async def steps() -> None:
            while not (enough() or self.advance(search)):
                await ticks()

        task = self.scheduler.spawn(steps(), Stage.ENGINE)
        try:
            await task
        finally:
            task.cancel()

    def advance(self, search: Search) -> bool:
        """Searches for what is left of this tick, and says whether it is over. For Stage.ENGINE."""
        return any(search.step(STEP_NODES) for _ in self._clock.slices())

    def close(self) -> None:
        self._loader.close()

    def _load(self) -> Engine:
        self._loader.start()
        return self._loader.wait()
