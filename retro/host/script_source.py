"""Where a script's lines come from: a file, or stdin a line at a time."""

import os
import queue
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from retro.machine.services import Disk
from retro.machine.toml_text import decode

SIZE_LIMIT = 16 * 1024 * 1024


def file_lines(disk: Disk, path: Path) -> list[str]:
    return decode(disk.read(path, SIZE_LIMIT)).split("\n")


def stdin_lines(time_runs: Callable[[], bool]) -> Iterator[str | None]:
    """Yields None while no line has come and `time_runs`; a virtual clock just stands still."""
    arrived: queue.Queue[bytes | None] = queue.Queue()

    def read() -> None:
        # Unbuffered: a thread blocked in sys.stdin would hold its lock at exit.
        partial = b""
        # A stdin that is closed or cannot be read has simply ended.
        with suppress(OSError):
            while sys.stdin is not None and (chunk := os.read(sys.stdin.fileno(), 65536)):
                *whole, partial = (partial + chunk).split(b"\n")
                for line in whole:
                    arrived.put(line)
        arrived.put(partial)
        arrived.put(None)

    threading.Thread(target=read, daemon=True).start()
    while True:
        try:
            line = arrived.get(block=not time_runs())
        except queue.Empty:
            yield None
            continue
        if line is None:
            return
        yield decode(line)
