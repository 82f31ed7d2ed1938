"""Assembles RIVER.COM with nasm, into rom/."""

import subprocess
from pathlib import Path

from rom import dos_client


def assemble(output: Path, nasm: str = "nasm", source: str = "river.asm") -> None:
    command = [nasm, "-f", "bin", "-Werror", "-o", str(output.resolve()), source]
    subprocess.run(command, cwd=Path(__file__).parent, check=True)


if __name__ == "__main__":
    assemble(Path(dos_client.__file__).with_name(dos_client.FILE_NAME))
