"""RIVER.COM, with which a real DOS PC plays over a serial line. Its source is in tools/dos."""

from pathlib import Path

FILE_NAME = "RIVER.COM"


def dos_client() -> bytes:
    return Path(__file__).with_name(FILE_NAME).read_bytes()
