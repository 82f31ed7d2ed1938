"""A pseudo-terminal, which other programs open as if it were a serial port."""

import os
import sys


class PseudoTerminal:
    """Raises OSError on a system that has none."""

    ready = True
    fault: str | None = None
    path: str
    _ours: int
    _theirs: int

    def __init__(self) -> None:
        if sys.platform == "win32":
            raise OSError("Windows has no pseudo-terminals. Use --port, with a pair of COM ports.")
        import tty

        # The far side is held open, so that programs may come and go on it.
        self._ours, self._theirs = os.openpty()
        tty.setraw(self._theirs)
        os.set_blocking(self._ours, False)
        self.path = os.ttyname(self._theirs)

    def read(self, limit: int) -> bytes:
        try:
            return os.read(self._ours, limit)
        except BlockingIOError:
            return b""

    def write(self, data: bytes) -> int:
        try:
            return os.write(self._ours, data)
        except BlockingIOError:
            return 0

    def close(self) -> None:
        os.close(self._ours)
        os.close(self._theirs)
