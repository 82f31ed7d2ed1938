"""Gets the engine ready without holding up its caller. The host compiles it, and keeps the code."""

import contextlib
from typing import Protocol

from retro.engine.engine import Engine
from retro.engine.machine_code import KernelError, Kernels, file_name, link
from retro.engine.workspace import DEFAULT_MEGABYTES

__all__ = ["Builds", "CompileError", "KernelError", "Loader"]

COMPILER = "retro.engine.kernels"


class CompileError(RuntimeError):
    """The kernels could not be compiled."""


class Build(Protocol):
    def done(self) -> bool: ...

    def result(self) -> bytes: ...

    def cancel(self) -> None: ...


class Builds(Protocol):
    """The host's service, as `retro.machine.services` describes it."""

    def read(self, name: str) -> bytes | None: ...

    def keep(self, name: str, content: bytes) -> None: ...

    def start(self, module: str) -> Build: ...


class Loader:
    """Nothing starts until asked."""

    def __init__(self, builds: Builds, megabytes: int = DEFAULT_MEGABYTES) -> None:
        self._builds = builds
        self._megabytes = megabytes
        self._code: bytes | None = None
        self._compile: Build | None = None
        self._engine: Engine | None = None

    @property
    def warm(self) -> bool:
        """Whether the engine can be had without compiling."""
        self._code = self._code or self._builds.read(file_name())
        return self._code is not None

    def start(self) -> None:
        """Starts the compile if one is needed, and returns at once."""
        if self._compile is None and not self.warm:
            self._compile = self._builds.start(COMPILER)

    def poll(self) -> Engine | None:
        """The engine, or None while it is being compiled. Raises CompileError if that failed."""
        self.start()
        return None if self._compile and not self._compile.done() else self.wait()

    def wait(self) -> Engine:
        """The engine, however long that takes. Raises CompileError if it cannot be compiled."""
        if self._engine is None:
            self.kernels()
            self._engine = Engine(megabytes=self._megabytes)
        return self._engine

    def kernels(self) -> Kernels:
        """The compiled code alone, however long that takes. Raises CompileError."""
        self.start()
        if compiling := self._compile:
            try:
                self._code = compiling.result()
            except ChildProcessError as error:
                raise CompileError(f"the engine could not be compiled: {error}") from None
            finally:
                self._compile = None
            self._builds.keep(file_name(), self._code)
        assert self._code is not None
        return link(self._code)

    def close(self) -> None:
        """Ends a compile that is still running, and keeps one that has ended well."""
        if compiling := self._compile:
            compiling.cancel()
            with contextlib.suppress(CompileError):
                self.kernels()
