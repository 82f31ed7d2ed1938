"""The file in the user's cache that holds the compiled kernels.

It is named by all that it depends on, so code from other sources or another processor never runs.
"""

import atexit
import contextlib
import functools
import hashlib
import os
import shutil
import tempfile
from pathlib import Path

import llvmlite
import platformdirs
from llvmlite import binding as llvm

CACHE_VARIABLE = "CHESS2_CACHE"
KEPT_FILES = 8
_PACKAGE = Path(__file__).parent
_DIGEST_BYTES = hashlib.sha256().digest_size


def fingerprint(package: Path = _PACKAGE) -> str:
    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:
        features = ""
    machine = llvmlite.__version__, llvm.get_process_triple(), llvm.get_host_cpu_name(), features
    digest = hashlib.sha256(repr(machine).encode())
    shared = [package / name for name in ("layout.py", "geometry.py", "machine_code.py")]
    for source in shared + sorted((package / "kernels").glob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


@functools.cache
def location() -> Path:
    """Where the kernels are or will be. If the cache cannot be written, they last for this run."""
    chosen = os.environ.get(CACHE_VARIABLE)
    folder = Path(chosen) if chosen else platformdirs.user_cache_path("celestial-river", False)
    path = folder.absolute() / f"kernels-{fingerprint()}.bin"
    if read(path) or _can_write(path):
        return path
    private = tempfile.mkdtemp(prefix="celestial-river-")
    atexit.register(shutil.rmtree, private, ignore_errors=True)
    return Path(private, path.name)


def _can_write(path: Path) -> bool:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=path.parent) as probe:
            probe.write(bytes(1 << 20))
    except OSError:
        return False
    return not path.is_dir()


def read(path: Path) -> bytes | None:
    """The machine code, or None if it is missing or damaged."""
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    digest, code = stored[:_DIGEST_BYTES], stored[_DIGEST_BYTES:]
    return code if hashlib.sha256(code).digest() == digest else None


def write(path: Path, code: bytes) -> None:
    """Stores the machine code whole or not at all, and drops that of long-gone versions."""
    partial = path.with_suffix(f".{os.getpid()}")
    partial.write_bytes(hashlib.sha256(code).digest() + code)
    partial.replace(path)
    with contextlib.suppress(OSError):
        stored = sorted(path.parent.glob("kernels-*.bin"), key=lambda file: file.stat().st_mtime)
        for old in stored[:-KEPT_FILES]:
            old.unlink()
