"""Counts the mating problems that a player solves, by finding a first move of the fastest mate.

python -m tools.engine.mates mates.tsv ours ucci:fairy-stockfish
The table has the columns fen, mate_in and first_moves.
"""

import argparse
import csv
from contextlib import closing
from pathlib import Path

from retro.xiangqi import Game, Position
from tools.engine.players import PlayerError, start_player


def solve(description: str, problems: list[dict[str, str]], milliseconds: int) -> int:
    solved = 0
    with closing(start_player(description)) as player:
        for problem in problems:
            player.new_game()
            reply = player.choose(Game(Position.from_fen(problem["fen"])), milliseconds)
            if reply.move in problem["first_moves"].replace(",", " ").split():
                solved += 1
            else:
                print(f"  missed the mate in {problem['mate_in']} of {problem['fen']}: {reply}")
    return solved


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path)
    parser.add_argument("players", nargs="+")
    parser.add_argument("--movetime", type=int, default=1000)
    options = parser.parse_args()
    try:
        with options.table.open(encoding="utf-8", newline="") as file:
            problems = list(csv.DictReader(file, delimiter="\t"))
        for player in options.players:
            print(f"{player}: {solve(player, problems, options.movetime)} of {len(problems)}")
    except (PlayerError, OSError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
