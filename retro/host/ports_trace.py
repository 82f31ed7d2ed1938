"""The --trace log: each line is a time in seconds, `>` for sent or `<` for received, and bytes."""

import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

HEADER = "# CHESS2 serial trace 1: seconds at the first byte, > sent or < received, bytes"
# A line of the log ends with a line feed, after this much silence, or at this many bytes.
PAUSE_SECONDS = 0.25
LONGEST_RUN = 160


@dataclass
class _Run:
    began: float
    ended: float
    data: bytearray = field(default_factory=bytearray)


class Trace:
    def __init__(self, path: Path) -> None:
        self._file = path.open("w", encoding="ascii", buffering=1)
        self._start = time.monotonic()
        self._runs: dict[str, _Run] = {}
        self._print(HEADER)

    def record(self, direction: str, data: bytes) -> None:
        now = time.monotonic() - self._start
        for stale in [key for key, run in self._runs.items() if now - run.ended > PAUSE_SECONDS]:
            self._end_run(stale)
        for byte in data:
            run = self._runs.setdefault(direction, _Run(now, now))
            run.data.append(byte)
            run.ended = now
            if byte == ord("\n") or len(run.data) >= LONGEST_RUN:
                self._end_run(direction)

    def close(self) -> None:
        for direction in list(self._runs):
            self._end_run(direction)
        with suppress(OSError):
            self._file.close()

    def _end_run(self, direction: str) -> None:
        run = self._runs.pop(direction)
        text = run.data.decode("latin-1").encode("unicode_escape").decode("ascii")
        self._print(f"{run.began:9.3f} {direction} {text}")

    def _print(self, line: str) -> None:
        # A full disk must not end the game.
        with suppress(OSError):
            print(line, file=self._file)
