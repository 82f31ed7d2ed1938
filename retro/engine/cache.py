"""Where the compiled kernels are kept.

Numba's own cache misses a change in another file and cannot be written in a read-only install.
So each state of the sources gets a folder of its own in the user's cache.
"""

import atexit
import functools
import hashlib
import importlib
import os
import platform
import shutil
import sys
import tempfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from types import ModuleType

import platformdirs

CACHE_VARIABLE = "CHESS2_CACHE"
_PACKAGE = Path(__file__).resolve().parent
_READY = "ready"


def _fingerprint() -> str:
    """Changes whenever Numba would compile again, or should."""
    tools = sys.version, metadata.version("numba"), platform.machine()
    digest = hashlib.sha256(repr((tools, str(_PACKAGE))).encode())
    kernels = sorted((_PACKAGE / "kernels").glob("*.py"))
    for source in [_PACKAGE / "layout.py", _PACKAGE / "geometry.py", *kernels]:
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def _homes() -> Iterator[Path]:
    chosen = os.environ.get(CACHE_VARIABLE)
    yield Path(chosen) if chosen else platformdirs.user_cache_path("celestial-river", False)
    # Machine code is only ever loaded from a folder that nobody else could have filled.
    private = Path(tempfile.mkdtemp(prefix="celestial-river-"))
    atexit.register(shutil.rmtree, private, ignore_errors=True)
    yield private


@functools.cache
def folder() -> Path:
    """A folder that can be written. If the user's cache cannot, it lasts for this run only."""
    for home in _homes():
        path = home / f"kernels-{_fingerprint()}"
        try:
            path.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=path).close()
        except OSError:
            continue
        return path
    raise OSError("there is no folder in which to compile the engine")


def is_warm() -> bool:
    return (folder() / _READY).exists()


def mark_warm() -> None:
    (folder() / _READY).touch()


def import_kernels() -> ModuleType:
    """The kernels' entry points, set to be cached in our folder."""
    config = importlib.import_module("numba.core.config")
    os.environ["NUMBA_CACHE_DIR"] = str(folder())
    config.reload_config()
    return importlib.import_module("retro.engine.kernels.entry")
