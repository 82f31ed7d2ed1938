"""Measures our speed beside fairy-stockfish's, on one thread each, turn and turn about.

python -m tools.engine.benchmark
"""

import argparse
import time
from contextlib import closing
from dataclasses import dataclass

from retro.xiangqi import Game, Position
from tools.engine.players import Player, PlayerError, start_player

PEER = "ucci:fairy-stockfish"
# The start, two openings, two middle games and an ending.
POSITIONS = (
    Position.start().fen(),
    "r1bakabr1/9/1cn3nc1/p1p1p2Rp/6p2/2P6/P3P1P1P/1C2C1N2/9/RNBAKAB2 b",
    "rn1akabnr/9/2c1b2c1/p1p1p1p1p/9/2P6/P3P1P1P/1C2C4/9/RNBAKABNR w",
    "2bakab2/3r5/2n1c1n2/p1p1p3p/6p2/2P2R3/P3P1P1P/2N1C1N2/9/2BAKAB2 w",
    "1r2kab2/4a4/2n1b1c2/p3p1R1p/2p6/5N3/P3P3P/1C2B4/4A4/2BAK4 b",
    "3akab2/9/4b4/p3n3p/9/2B1N1P2/P7P/4C4/4A4/3AK1B2 w",
)


@dataclass
class Work:
    nodes: int = 0
    seconds: float = 0.0

    @property
    def rate(self) -> float:
        return self.nodes / self.seconds


def perft(player: Player, game: Game, depth: int) -> int:
    player.send(f"position fen {game.fen()}")
    return int(player.ask(f"go perft {depth}", "Nodes searched")[-1].split()[-1])


def measure(players: list[Player], kind: str, depth: int, milliseconds: int) -> list[Work]:
    totals = [Work() for _ in players]
    for fen in POSITIONS:
        game = Game(Position.from_fen(fen))
        for player, total in zip(players, totals, strict=True):
            player.new_game()
            started = time.perf_counter()
            if kind == "perft":
                total.nodes += perft(player, game, depth)
            else:
                total.nodes += player.choose(game, milliseconds).nodes
            total.seconds += time.perf_counter() - started
        if kind == "perft" and totals[0].nodes != totals[1].nodes:
            raise PlayerError(f"the engines' counts differ for {fen}")
    return totals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--depth", type=int, default=4, help="of perft")
    parser.add_argument("--movetime", type=int, default=1000, help="of each search, in ms")
    options = parser.parse_args()
    try:
        with closing(start_player("ours")) as ours, closing(start_player(PEER)) as peer:
            for kind in ("perft", "search"):
                mine, theirs = measure([ours, peer], kind, options.depth, options.movetime)
                print(
                    f"{kind}: ours {mine.rate:,.0f} nodes/s, fairy-stockfish {theirs.rate:,.0f},"
                    f" ratio {mine.rate / theirs.rate:.2f}"
                )
    except PlayerError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
