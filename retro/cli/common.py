"""What every command shares: --help, --version and the way that it refuses bad input."""

import argparse
import sys
from importlib import metadata
from typing import NoReturn

BAD_INPUT = 2
INTERRUPTED = 130


class Parser(argparse.ArgumentParser):
    """Reports bad input as one line on stderr, with exit status 2."""

    def __init__(self, prog: str, description: str) -> None:
        super().__init__(prog=prog, description=description, allow_abbrev=False)
        version = metadata.version("celestial-river")
        self.add_argument("--version", action="version", version=f"%(prog)s {version}")

    def error(self, message: str) -> NoReturn:
        print(f"{self.prog}:", *message.splitlines(), file=sys.stderr)
        raise SystemExit(BAD_INPUT)
