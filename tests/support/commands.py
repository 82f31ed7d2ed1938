"""Runs the installed commands as a user does."""

import subprocess
import sysconfig
from pathlib import Path


def command(name):
    return str(Path(sysconfig.get_path("scripts")) / name)


def run(name, *flags, script=None, timeout=300, **options):
    """With a script, the program runs headless and reads it from stdin."""
    scripted = [] if script is None else ["--headless", "--script", "-"]
    return subprocess.run(
        [command(name), *map(str, flags), *scripted],
        input=script or "",
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
        **options,
    )


class Running:
    """A program that is fed its script a line at a time. Use it in a `with` block."""

    def __init__(self, name, *flags, **options):
        self.process = subprocess.Popen(
            [command(name), *map(str, flags), "--script", "-"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            **options,
        )

    def send(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines))
        self.process.stdin.flush()

    def read_line(self):
        line = self.process.stdout.readline()
        assert line, f"the program ended: {self.process.stderr.read()}"
        return line.rstrip("\n")

    def fen(self):
        self.send("fen")
        return self.read_line()

    def text(self):
        """CHESS2's labels. The position that follows them marks their end."""
        self.send("text", "fen")
        lines = []
        while (line := self.read_line()).count("/") != 9:
            lines.append(line)
        return "\n".join(lines)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.communicate()
