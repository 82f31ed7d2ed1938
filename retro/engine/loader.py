"""Gets the engine ready without holding up its caller. Run as a module, it fills the cache."""

import os
import subprocess
import sys
from pathlib import Path

from retro.engine import cache
from retro.engine.engine import Engine
from retro.xiangqi import Game


class Loader:
    """On a cold cache, a child process compiles the kernels. Nothing starts until asked."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        self._engine: Engine | None = None

    @property
    def warm(self) -> bool:
        """Whether the engine can be had without compiling."""
        return self._engine is not None or cache.is_warm()

    def start(self) -> None:
        """Starts the compile if one is needed, and returns at once."""
        if self._child is None and not self.warm:
            self._child = subprocess.Popen(
                [sys.executable, "-m", __name__],
                cwd=Path(__file__).parents[2],
                env={**os.environ, cache.CACHE_VARIABLE: str(cache.folder().parent.resolve())},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )

    def poll(self) -> Engine | None:
        """The engine, or None while it is being compiled."""
        self.start()
        if self._child and self._child.poll() is None:
            return None
        return self.wait()

    def wait(self) -> Engine:
        """The engine. This process compiles it if no child has."""
        if self._engine is None:
            if self._child:
                self._child.wait()
            self._engine = _exercised_engine()
        return self._engine

    def close(self) -> None:
        """Ends a compile that is still running."""
        if self._child:
            self._child.kill()
            self._child.wait()
            self._child = None


def _exercised_engine() -> Engine:
    """An engine whose every kernel has been compiled or loaded."""
    engine, game = Engine(), Game()
    engine.perft(game.position, 1)
    engine.think(game, level=0, book=False)
    cache.mark_warm()
    return engine


if __name__ == "__main__":
    _exercised_engine()
