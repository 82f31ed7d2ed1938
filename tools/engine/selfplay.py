"""Plays the engine against itself and appends the quiet positions to a file, for training.

python -m tools.engine.selfplay games.bin --network rom/network.npz --minutes 10
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from retro.engine.codes import encode, is_decisive, pieces_of
from retro.engine.layout import ARMY, FADE_PLIES, KINDS, KING, KNIGHT, NO_PIECE, PAWN, TOKENS, Array
from retro.engine.levels import Level
from retro.engine.workspace import Workspace
from retro.xiangqi import Move, Position
from rom.book import read_book
from rom.network import SHIPPED, read_network
from tools.engine.model import SAMPLE

ENDING_SHARE = 0.3
PLAYED_OUT_SHARE = 0.25
LOPSIDED, WON, LEVEL = 600, 900, 20
STALE_PLIES = 70
MAX_PLIES = 300


class Table:
    """A game in the kernels' own codes, which is much faster than one in the rules' objects."""

    def __init__(self, workspace: Workspace, pieces: Array, side: int) -> None:
        self.workspace = workspace
        self.pieces, self.side = pieces.copy(), side
        self._anchor = pieces.copy(), side
        self.since_capture: list[int] = []

    def load(self) -> list[int]:
        return self.workspace.load(*self._anchor, 0, self.since_capture)

    def captures(self, move: int) -> bool:
        return bool(self.pieces[move & 127] != NO_PIECE)

    def play(self, move: int) -> None:
        capture = self.captures(move)
        self.pieces[move & 127], self.pieces[move >> 7] = self.pieces[move >> 7], NO_PIECE
        self.side ^= 1
        self.since_capture.append(move)
        if capture:
            self._anchor, self.since_capture = (self.pieces.copy(), self.side), []


class SelfPlay:
    def __init__(self, network: Path, nodes: int, seed: int) -> None:
        self._workspace = Workspace(read_network(network), megabytes=2)
        self._nodes = nodes
        self._chance = random.Random(seed)
        self._lines = [[encode(Move.from_iccs(m)) for m in line.moves] for line in read_book()]
        self._start = self._late_position = pieces_of(Position.start())

    def games(self) -> Iterator[Array]:
        while True:
            ending = self._chance.random() < ENDING_SHARE
            table = self._ending() if ending else self._opening()
            if table:
                yield self._play(table, limit=2 * LOPSIDED if ending else LOPSIDED)

    def _opening(self) -> Table | None:
        """Part of a standard opening, and then a few moves at random."""
        table = Table(self._workspace, self._start, 0)
        line = self._chance.choice(self._lines)
        for move in line[: self._chance.randint(0, len(line) + 4)]:
            table.play(move)
        for _ in range(self._chance.randint(2, 7)):
            if not (moves := table.load()):
                return None
            table.play(self._chance.choice(moves))
        return table

    def _ending(self) -> Table | None:
        """A position of an earlier game, with pieces taken off at random."""
        pieces, side = self._late_position.copy(), self._chance.randrange(2)
        keep_attacker, keep_other = self._chance.uniform(0.15, 0.7), self._chance.uniform(0.3, 1)
        for square in np.flatnonzero(pieces != NO_PIECE):
            kind = pieces[square] % KINDS
            keep = keep_attacker if KNIGHT <= kind <= PAWN else keep_other
            if kind != KING and self._chance.random() > keep:
                pieces[square] = NO_PIECE
        Table(self._workspace, pieces, side ^ 1).load()
        return None if self._step()["checkers"] else Table(self._workspace, pieces, side)

    def _step(self) -> Array:
        record = self._workspace.record
        return record["trail"][record["played"]]

    def _search(self, moves: list[int]) -> tuple[int, int]:
        self._workspace.start(moves, Level(5 * self._nodes), soft_nodes=self._nodes)
        self._workspace.run(1 << 40)
        root = self._workspace.root
        best = root["candidates"][root["order"][0]]
        return int(best["move"]), int(best["score"])

    def _play(self, table: Table, limit: int) -> Array:
        rows, red_scores, seen = [], list[int](), Counter[int]()
        played_out = self._chance.random() < PLAYED_OUT_SHARE
        red_result = 0
        while len(red_scores) < MAX_PLIES and len(table.since_capture) < STALE_PLIES:
            sign, moves = 1 - 2 * table.side, table.load()
            if not moves:
                red_result = -sign
                break
            key, in_check = int(self._step()["key"]), bool(self._step()["checkers"])
            squares = self._workspace.record["square_of"][ARMY:TOKENS].copy()
            move, score = self._search(moves)
            seen[key] += 1
            red_scores.append(sign * score)
            if is_decisive(score):
                red_result = int(np.sign(red_scores[-1]))
                break
            if len(red_scores) == 1 and abs(score) > limit:
                break
            if seen[key] == 3 or (len(table.since_capture) > 20 and _is_level(red_scores)):
                break
            if not (in_check or table.captures(move) or seen[key] > 1):
                unfaded = score * FADE_PLIES // (FADE_PLIES - len(table.since_capture))
                rows.append((squares, table.side, 0, unfaded, -len(red_scores)))
            if not played_out and (red_result := _winner(red_scores)):
                break
            if len(red_scores) > 30 and self._chance.random() < 0.05:
                self._late_position = table.pieces.copy()
            table.play(move)
        samples = np.array(rows, SAMPLE)
        samples["result"] = red_result * (1 - 2 * samples["side"])
        samples["plies_left"] += len(red_scores)
        return samples


def _winner(red_scores: list[int]) -> int:
    recent = red_scores[-4:]
    return 0 if len(red_scores) < 30 else (min(recent) > WON) - (max(recent) < -WON)


def _is_level(red_scores: list[int]) -> bool:
    return max(map(abs, red_scores[-10:])) < LEVEL


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--network", type=Path, default=SHIPPED)
    parser.add_argument("--nodes", type=int, default=2000, help="no iteration starts after these")
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=time.time_ns())
    options = parser.parse_args()
    deadline = time.monotonic() + 60 * options.minutes
    with options.output.open("ab", buffering=0) as file:
        for samples in SelfPlay(options.network, options.nodes, options.seed).games():
            file.write(samples.tobytes())
            if time.monotonic() > deadline:
                break


if __name__ == "__main__":
    main()
