"""Measures listing and opening large record files, and sends games through every notation.

python -m tools.records_benchmark GAMES [--round-trip]

GAMES has a game on each line: its result, then its moves in ICCS.
"""

import argparse
import time
import tracemalloc
from collections import Counter
from pathlib import Path

from retro.xiangqi import Notation, Record, read_records, write_pgn
from retro.xiangqi.records.summary import move_lines

SIZES = (5_000, 50_000)
OPENED = 200


def measure(games: list[bytes], count: int) -> None:
    data = b"\n".join(games[number % len(games)] for number in range(count))
    began = time.process_time()
    entries = list(read_records(data))
    listing = time.process_time() - began
    slowest = 0.0
    for entry in entries[:: count // OPENED]:
        began = time.process_time()
        entry.read()
        slowest = max(slowest, time.process_time() - began)
    tracemalloc.start()
    found = len(list(read_records(data)))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(
        f"{found:>6} games, {len(data) / 1e6:5.1f} MB: listed in {listing:5.2f} s with a peak of "
        f"{peak / 1e6:3.0f} MB; the slowest of {OPENED} opened in {slowest * 1000:.0f} ms"
    )


def round_trip(records: list[Record]) -> None:
    same = Counter[Notation]()
    for record in records:
        game = record.game()
        for notation in Notation:
            entry = next(read_records(move_lines(game, notation).encode()))
            same[notation] += entry.read().moves == record.moves
    for notation in Notation:
        print(f"{notation.title}: {same[notation]} of {len(records)} games came back unchanged")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    parser.add_argument("--round-trip", action="store_true")
    flags = parser.parse_args()
    records = [entry.read() for entry in read_records(flags.games.read_bytes())]
    if flags.round_trip:
        round_trip(records)
        return
    for number, record in enumerate(records):
        record.tags |= {"Event": f"全国象棋个人赛 {number}", "Red": "许银川", "Black": "吕钦"}
    games = [write_pgn(record, Notation.CHINESE).encode("gb18030") for record in records]
    for count in SIZES:
        measure(games, count)


if __name__ == "__main__":
    main()
