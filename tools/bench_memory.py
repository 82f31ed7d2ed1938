"""Measures CHESS2's peak memory while the computer plays both sides, in a real window.

It needs a display, such as Xvfb's, and Linux. Flags that it does not know go to `chess2`.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from retro.host.disk import HostDisk
from retro.machine.profile import Profile
from retro.machine.profile_file import save_profile
from retro.machine.scheduler import ticks_in

GAME = (sys.executable, "-c", "from retro.cli.chess2 import main; main()")
PLAY = ("--script", "-", "--red", "ibm", "--blue", "ibm", "--scale", "4")


def peak_megabytes(pid: int) -> int:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) // 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=3)
    parser.add_argument("--keys", default="", help="to strike first, such as Alt+A for Analyse")
    flags, passed_on = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["CHESS2_HOME"] = home
        save_profile(HostDisk(), Profile())
        command, pipe = [*GAME, *PLAY, *passed_on], subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as game:
            assert game.stdin and game.stdout
            if flags.keys:
                print(f"wait 300\nkey {flags.keys}", file=game.stdin)
            for minute in range(1, flags.minutes + 1):
                print(f"wait {ticks_in(60)}\nfen", file=game.stdin, flush=True)
                if not (fen := game.stdout.readline()):
                    sys.exit("the game ended early")
                move = fen.split()[-1]
                print(f"minute {minute}, move {move}: {peak_megabytes(game.pid)} MB", flush=True)
            print("close", file=game.stdin)


if __name__ == "__main__":
    main()
