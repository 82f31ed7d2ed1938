"""Assembles RIVER.COM with nasm, into rom/."""

import subprocess
from pathlib import Path

from rom import dos_client

SOURCE = Path(__file__).with_name("river.asm")


def assemble(output: Path, nasm: str = "nasm") -> None:
    command = [nasm, "-f", "bin", "-Werror", "-o", str(output.resolve()), SOURCE.name]
    subprocess.run(command, cwd=SOURCE.parent, check=True)


if __name__ == "__main__":
    assemble(Path(dos_client.__file__).with_name(dos_client.FILE_NAME))
