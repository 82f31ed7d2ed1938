"""chess2-engine: the engine on stdin and stdout."""

import os
import sys
import threading
from importlib import metadata
from queue import SimpleQueue

from retro.cli.common import Parser
from retro.engine.loader import CompileError
from retro.engine.protocol import Session

INTERRUPTED = 130


def _read_commands(commands: SimpleQueue[str | None]) -> None:
    # Unbuffered, because Python cannot exit while a thread holds the lock of sys.stdin.
    pending = b""
    while chunk := os.read(sys.stdin.fileno(), 1 << 16):
        *lines, pending = (pending + chunk).replace(b"\r", b"\n").split(b"\n")
        for line in lines:
            commands.put(line.decode("utf-8-sig", errors="replace"))
    commands.put(pending.decode("utf-8-sig", errors="replace"))
    commands.put(None)


def _say(line: str) -> None:
    shown = line if line.isprintable() else "".join(c if c.isprintable() else "?" for c in line)
    sys.stdout.buffer.write(shown.encode() + b"\n")
    sys.stdout.buffer.flush()


def main() -> None:
    parser = Parser(
        "chess2-engine", "The xiangqi engine. It speaks UCI and UCCI on stdin and stdout."
    )
    parser.parse_args()
    commands: SimpleQueue[str | None] = SimpleQueue()
    threading.Thread(target=_read_commands, args=(commands,), daemon=True).start()
    try:
        Session(commands, _say, metadata.version("celestial-river")).run()
    except CompileError as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None
    except BrokenPipeError:
        # The interface has gone. Keep Python from complaining as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


if __name__ == "__main__":
    main()
