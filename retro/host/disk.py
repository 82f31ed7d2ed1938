"""The host's files."""

import errno
import os
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from retro.machine.services import DiskError, Entry

if TYPE_CHECKING:
    from filelock import BaseFileLock

APPLICATION = "celestial-river"

_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EFBIG: "the disk is full",
    errno.EROFS: "the folder is read-only",
    errno.ENOENT: "there is no such file or folder",
    errno.EISDIR: "it is a folder",
    errno.EEXIST: "a file stands where its folder should be",
    errno.ENOTDIR: "a file stands where its folder should be",
}


@contextmanager
def _explained(action: str, path: Path, denied: str = "permission is denied") -> Iterator[None]:
    try:
        yield
    except PermissionError as error:
        raise DiskError(f"Cannot {action} {path}: {denied}") from error
    except OSError as error:
        cause = _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()
        raise DiskError(f"Cannot {action} {path}: {cause}") from error
    except ValueError as error:
        raise DiskError(f"Cannot {action} {str(path)!r}: that is not a file name") from error


class HostDisk:
    def __init__(self) -> None:
        home = os.environ.get("CHESS2_HOME")
        folders = platformdirs.PlatformDirs(APPLICATION, appauthor=False)
        self.config_folder = Path(home).expanduser() if home else folders.user_config_path
        self.data_folder = Path(home).expanduser() if home else folders.user_data_path
        self._claims: list[BaseFileLock] = []

    @property
    def working_folder(self) -> Path:
        try:
            return Path.cwd()
        except OSError:
            return Path.home()

    def exists(self, path: Path) -> bool:
        return os.path.lexists(path)

    def read(self, path: Path, limit: int) -> bytes:
        with _explained("read", path):
            # Windows would only say that permission is denied.
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, "")
            with path.open("rb") as file:
                too_big = os.fstat(file.fileno()).st_size > limit
                data = b"" if too_big else file.read(limit + 1)
        if too_big or len(data) > limit:
            raise DiskError(f"Cannot read {path}: it is larger than the limit of {limit:,} bytes")
        return data

    def write(self, path: Path, data: bytes) -> None:
        with _explained("write", path, denied="it or its folder is read-only"):
            # Through a link, it is the file linked to that is replaced.
            target = Path(os.path.realpath(path))
            target.parent.mkdir(parents=True, exist_ok=True)
            mode = _mode_for(target)
            handle, name = tempfile.mkstemp(dir=target.parent, prefix=".", suffix=".tmp")
            draft = Path(name)
            try:
                with os.fdopen(handle, "wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                draft.chmod(mode)
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)

    def entries(self, folder: Path) -> list[Entry]:
        found = []
        with _explained("list", folder), os.scandir(folder) as listing:
            for item in listing:
                with suppress(OSError):
                    if item.is_dir() or item.is_file():
                        found.append(Entry(Path(item.path), item.is_dir(), item.stat().st_size))
        return sorted(found, key=lambda entry: (not entry.is_folder, entry.path.name.casefold()))

    def claim(self, path: Path) -> bool:
        # Imported late: it brings asyncio with it, and only CHESS2 needs it.
        import filelock

        lock = filelock.FileLock(path.with_name(f".{path.name}.lock"))
        with _explained("write", path, denied="its folder is read-only"):
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                lock.acquire(blocking=False)
            except filelock.Timeout:
                return False
        self._claims.append(lock)
        return True

    def release(self) -> None:
        while self._claims:
            self._claims.pop().release()


def _mode_for(target: Path) -> int:
    """The permissions to keep. A rename would replace even a read-only file, so that is refused."""
    if not target.exists():
        return 0o644
    mode = target.stat().st_mode
    if stat.S_ISDIR(mode):
        raise IsADirectoryError(errno.EISDIR, "")
    if not stat.S_ISREG(mode):
        raise OSError(0, "it is not an ordinary file")
    if not mode & stat.S_IWUSR:
        raise PermissionError
    return stat.S_IMODE(mode)
