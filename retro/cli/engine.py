"""chess2-engine: the engine on stdin and stdout."""

from importlib import metadata

from retro.cli.common import INTERRUPTED, Parser
from retro.engine.loader import CompileError
from retro.engine.protocol import Session
from retro.host.stdin import arriving_lines
from retro.host.stdout import OutputClosedError, write_out
from retro.machine.services import DiskError


def _say(line: str) -> None:
    shown = line if line.isprintable() else "".join(c if c.isprintable() else "?" for c in line)
    write_out(f"{shown}\n".encode())


def main() -> None:
    parser = Parser(
        "chess2-engine", "The xiangqi engine. It speaks UCI and UCCI on stdin and stdout."
    )
    parser.parse_args()
    try:
        Session(arriving_lines(), _say, metadata.version("celestial-river")).run()
    except CompileError as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None
    except OutputClosedError:
        pass  # The interface has gone.
    except DiskError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
