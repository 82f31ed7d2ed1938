"""Times moves and boards between two chess2 processes on a socat cable at 300 baud.

Each time runs from the key that is pressed at one end to the new position at the other.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random

from retro.xiangqi import Game

PLIES = 20
BOARDS = 5
IDLE_SECONDS = 1.5
# Every piece, with about as many gaps between them as the rules allow.
LONG_FEN = "1r1a1k1r1/1c2a2n1/b1n3c1b/p1p1p1p1p/9/2B3B2/P1P1P1P1P/1C1A1N1C1/1N2A2R1/1R1K5 w - - 99 "

Ask = Callable[..., str]


@contextmanager
def running(command: list[str], home: Path) -> Iterator[subprocess.Popen[str]]:
    pipe, env = subprocess.PIPE, os.environ | {"CHESS2_HOME": str(home)}
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=env) as process:
        try:
            yield process
        finally:
            process.terminate()


def start_player(stack: ExitStack, folder: Path, side: str, other: str) -> Ask:
    """Returns a function that runs script lines, and then gives the position."""
    programs, home = Path(sys.executable).parent, folder / f"{side}-home"
    with running([str(programs / "chess2-setup"), "--defaults"], home) as setup:
        setup.wait()
    flags = f"--headless --script - --board roman --{side} human --{other} modem".split()
    command = [str(programs / "chess2"), *flags, "--port", str(folder / side)]
    process = stack.enter_context(running([*command, "--fen", Game().fen()], home))

    def ask(*lines: str) -> str:
        assert process.stdin is not None
        assert process.stdout is not None
        print(*lines, "fen", sep="\n", file=process.stdin, flush=True)
        return str(process.stdout.readline().strip())

    return ask


def seconds_to_arrive(sender: Ask, receiver: Ask, keys: str) -> float:
    before, began = receiver(), time.monotonic()
    sender(f"key {keys}")
    while receiver() == before:
        time.sleep(0.002)
    return time.monotonic() - began


def main() -> None:
    random, game = Random(1), Game()
    times: dict[str, list[float]] = {"move": [], "board": []}
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        folder = Path(name)
        ends = [f"pty,raw,echo=0,link={folder / side}" for side in ("red", "blue")]
        stack.enter_context(running(["socat", *ends], folder))
        mover = start_player(stack, folder, "red", "blue")
        waiter = start_player(stack, folder, "blue", "red")
        time.sleep(12)
        for _ in range(PLIES):
            move = random.choice(game.legal_moves())
            game.play(move)
            mover(f"type {move.origin.name}", "key Enter", f"type {move.target.name}")
            time.sleep(IDLE_SECONDS)
            times["move"].append(seconds_to_arrive(mover, waiter, "Enter"))
            mover, waiter = waiter, mover
            mover("settle")
        for number in range(BOARDS):
            mover(f"clipboard {LONG_FEN}{100 + number}")
            time.sleep(IDLE_SECONDS)
            times["board"].append(seconds_to_arrive(mover, waiter, "Alt+V Y"))
    for what, seconds in times.items():
        mean = sum(seconds) / len(seconds)
        print(f"{what}: mean {mean:.2f} s, slowest {max(seconds):.2f} s, of {len(seconds)}")


if __name__ == "__main__":
    main()
