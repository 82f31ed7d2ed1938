"""Standard output as bytes, the same on every system."""

import errno
import os
import sys

from retro.machine.services import DiskError

# Windows reports a pipe that its reader has closed as an invalid argument.
_READER_GONE = (errno.EPIPE, errno.EINVAL)


class OutputClosedError(Exception):
    """The reader has gone, as `head` does. That is no fault."""


def write_out(data: bytes) -> None:
    """Writes and flushes. Raises OutputClosedError, or DiskError for any other failure."""
    if sys.stdout is None:
        return
    try:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    except OSError as error:
        # Python would otherwise try the same write again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in _READER_GONE:
            raise OutputClosedError from None
        raise DiskError(f"Cannot write the output: {error.strerror}") from error
