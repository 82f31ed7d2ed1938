"""Builds the opening book: the lines of openings.tsv, each carried on by the engine's analysis.

python -m tools.engine.book
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from retro.engine.engine import Engine
from retro.engine.levels import Level
from retro.xiangqi import Game, Move
from rom.book import HEADER, SHIPPED, BookLine, read_book

OPENINGS = Path(__file__).with_name("openings.tsv")
CHOICES = 2
TOLERANCE_CENTIPAWNS = 15


def sequels(engine: Engine, line: BookLine, plies: int, nodes: int) -> Iterator[BookLine]:
    """Lines that go on from one with the best moves, and share its weight."""
    if plies == 0:
        yield line._replace(name="")
        return
    game = Game(moves=map(Move.from_iccs, line.moves))
    search = engine.think(game, Level(nodes), book=False, lines=CHOICES)
    search.step(nodes)
    best = max(variation.score for variation in search.variations)
    good = {v.moves[0].iccs for v in search.variations if v.score >= best - TOLERANCE_CENTIPAWNS}
    for move in sorted(good):
        longer = BookLine(line.weight / len(good), (*line.moves, move), "")
        yield from sequels(engine, longer, plies - 1, nodes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plies", type=int, default=3, help="to add to each opening")
    parser.add_argument("--nodes", type=int, default=500_000, help="for each position")
    parser.add_argument("--output", type=Path, default=SHIPPED)
    options, engine, named = parser.parse_args(), Engine(), read_book(OPENINGS)
    rows = [HEADER]
    for line in named:
        rows.append(f"{line.weight:g}\t{' '.join(line.moves)}\t{line.name}")
        if sum(other.moves[: len(line.moves)] == line.moves for other in named) == 1:
            for sequel in sequels(engine, line, options.plies, options.nodes):
                rows.append(f"{sequel.weight:g}\t{' '.join(sequel.moves)}")
    options.output.write_text("\n".join(rows) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
