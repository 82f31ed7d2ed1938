"""Gets the engine ready without holding up its caller."""

from retro.engine.engine import Engine
from retro.engine.machine_code import Compile, CompileError, is_compiled

__all__ = ["CompileError", "Loader"]


class Loader:
    """On a cold cache, a child process compiles the kernels. Nothing starts until asked."""

    def __init__(self) -> None:
        self._compile: Compile | None = None
        self._engine: Engine | None = None

    @property
    def warm(self) -> bool:
        """Whether the engine can be had without compiling."""
        return self._engine is not None or is_compiled()

    def start(self) -> None:
        """Starts the compile if one is needed, and returns at once."""
        if self._compile is None and not self.warm:
            self._compile = Compile()

    def poll(self) -> Engine | None:
        """The engine, or None while it is being compiled. Raises CompileError if that failed."""
        self.start()
        return None if self._compile and self._compile.running else self.wait()

    def wait(self) -> Engine:
        """The engine, however long that takes. Raises CompileError if it cannot be compiled."""
        if self._compile:
            compiling, self._compile = self._compile, None
            compiling.wait()
        if self._engine is None:
            self._engine = Engine()
        return self._engine

    def close(self) -> None:
        """Ends a compile that is still running."""
        if self._compile:
            self._compile.cancel()
            self._compile = None
