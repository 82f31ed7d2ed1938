"""The opening book's lines, as `tools.engine.book` writes them."""

from pathlib import Path
from typing import NamedTuple

SHIPPED = Path(__file__).with_name("book.tsv")
HEADER = "# Celestial River opening book, version 1"


class BookLine(NamedTuple):
    """ICCS moves from the start. Only the standard openings have a name."""

    weight: float
    moves: tuple[str, ...]
    name: str


def read_book(path: Path = SHIPPED) -> list[BookLine]:
    rows = path.read_text(encoding="utf-8").splitlines()
    fields = (row.split("\t") for row in rows if not row.startswith("#"))
    return [
        BookLine(float(weight), tuple(moves.split()), "".join(name))
        for weight, moves, *name in fields
    ]
