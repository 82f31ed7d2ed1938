"""Appendix A of the manual: five fictional games, on which SETUP's question is based."""

import csv
from dataclasses import dataclass
from functools import cache
from importlib import resources

DEDUCED = "*"


@dataclass(frozen=True)
class AppendixGame:
    """`moves` are descriptive, Red's first. One that ends in DEDUCED was garbled in the scan."""

    red: str
    blue: str
    year: int
    moves: tuple[str, ...]


@cache
def appendix_games() -> tuple[AppendixGame, ...]:
    text = resources.files("rom").joinpath("appendix_a.tsv").read_text(encoding="utf-8")
    return tuple(
        AppendixGame(row["red"], row["blue"], int(row["year"]), tuple(row["moves"].split()))
        for row in csv.DictReader(text.splitlines(), delimiter="\t")
    )
