"""Keeps the C libraries' complaints off the terminal."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_STDERR = 2


@contextmanager
def silenced() -> Iterator[None]:
    """While SDL tries its drivers in turn, ALSA and Wayland print why they cannot serve."""
    if sys.stderr is None:
        yield
        return
    kept = os.dup(_STDERR)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), _STDERR)
    try:
        yield
    finally:
        os.dup2(kept, _STDERR)
        os.close(kept)
