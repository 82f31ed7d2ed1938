"""Plays each level against the one below, to the end of every game and with no book."""

import argparse
import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from retro.engine.engine import Engine
from retro.engine.levels import LEVELS
from retro.engine.loader import Loader
from retro.host.builds import HostBuilds
from retro.xiangqi import Game, Move, Side
from tools.engine.match import LONGEST_GAME, openings


def score(engine: Engine, level: int, side: Side, opening: Sequence[str], seed: int) -> float:
    """The result for the higher level, which plays `side`."""
    game, chance = Game(moves=map(Move.from_iccs, opening)), random.Random(seed)
    while (outcome := game.outcome()) is None and len(game.moves) < LONGEST_GAME:
        mover = level if game.position.turn is side else level - 1
        search = engine.think(game, mover, chance.getrandbits(32), book=False)
        search.step(1 << 40)
        game.play(search.best_move)
    return float(outcome.winner is side) if outcome and outcome.winner else 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", type=int, nargs="+", choices=range(1, len(LEVELS)))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--openings", type=Path, help="games to take openings from")
    parser.add_argument("--seed", type=int, default=1)
    options, engine = parser.parse_args(), Loader(HostBuilds()).wait()
    starts, chance = openings(options.openings, options.seed), random.Random(options.seed)
    for level in options.levels:
        tally: Counter[float] = Counter()
        for number in range(options.games):
            side, opening = list(Side)[number % 2], starts[number // 2 % len(starts)]
            tally[score(engine, level, side, opening, chance.getrandbits(32))] += 1
        share = (tally[1] + tally[0.5] / 2) / options.games
        print(f"level {level}: +{tally[1]} ={tally[0.5]} -{tally[0]}, {share:.1%}", flush=True)


if __name__ == "__main__":
    main()
