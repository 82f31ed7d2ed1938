"""The engine as its callers see it. Get one from `retro.engine.loader.Loader`."""

import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from retro.engine.book import Book
from retro.engine.codes import decode, encode, moves_to_mate, pieces_of
from retro.engine.layout import MAX_DEPTH, REMEMBERED_PLIES, Array
from retro.engine.levels import FULL_STRENGTH, LEVELS, Level
from retro.engine.workspace import DEFAULT_MEGABYTES, Workspace
from retro.xiangqi import Game, Move, Position, Rules, Side
from rom.network import SHIPPED, read_network

# Under a millisecond's work, so that a caller who steps by this much is never kept waiting.
STEP_NODES = 1000


@dataclass(frozen=True)
class Variation:
    """A line of best play, and its score in centipawns for the side that starts it."""

    score: int
    moves: list[Move]

    @property
    def mate_in(self) -> int | None:
        """In how many moves that side mates, or is mated if negative."""
        return moves_to_mate(self.score)


class Search:
    """One search, run a step at a time. The size of the steps never changes a result."""

    def __init__(self, workspace: Workspace, from_book: bool) -> None:
        self._workspace = workspace
        self._root: Array = workspace.root
        self.from_book = from_book

    def step(self, nodes: int) -> bool:
        """Searches up to `nodes` more nodes, and says whether the search is over."""
        if not self.finished and nodes > 0:
            self._workspace.run(nodes)
        return self.finished

    def stop(self) -> None:
        """Ends the search for good. Its results stay readable."""
        self._root = self._root.copy()
        self._root["finished"] = True

    @property
    def finished(self) -> bool:
        return bool(self._root["finished"])

    @property
    def nodes(self) -> int:
        return int(self._root["nodes"])

    @property
    def depth(self) -> int:
        """The last iteration that was completed."""
        return int(self._root["depth"])

    @property
    def choices(self) -> int:
        """How many moves there are to choose from."""
        return int(self._root["count"])

    @property
    def variations(self) -> list[Variation]:
        """As many lines as were asked for, the one to be played first."""
        wanted = min(int(self._root["lines_wanted"]), self.choices)
        return [self._variation(rank) for rank in range(wanted)]

    @property
    def best_move(self) -> Move:
        """The best move so far. There is one even before the first step."""
        return decode(int(self._candidate(0)["move"]))

    @property
    def score(self) -> int:
        """Centipawns for the side to move."""
        return int(self._candidate(0)["score"])

    @property
    def mate_in(self) -> int | None:
        """In how many moves the side to move mates, or is mated if negative."""
        return moves_to_mate(self.score)

    @property
    def line(self) -> list[Move]:
        return self._variation(0).moves

    def _candidate(self, rank: int) -> Array:
        return self._root["candidates"][self._root["order"][rank]]

    def _variation(self, rank: int) -> Variation:
        candidate = self._candidate(rank)
        codes = candidate["line"][: candidate["length"]].tolist()
        return Variation(int(candidate["score"]), [decode(code) for code in codes])


class Engine:
    """Runs one search at a time: starting another stops the last."""

    def __init__(self, network: Path = SHIPPED) -> None:
        self._workspace = Workspace(read_network(network), DEFAULT_MEGABYTES)
        self._book = Book.shipped()
        self._search: Search | None = None

    def think(
        self,
        game: Game,
        level: int | Level | None = None,
        seed: int = 0,
        book: bool = True,
        *,
        only: Collection[Move] | None = None,
        depth: int = MAX_DEPTH,
        lines: int = 1,
    ) -> Search:
        """Starts a search of the game's position, among its legal moves that are in `only`.

        At a numbered level the result depends on the game and the seed alone. Otherwise the
        search builds on earlier ones. Raises ValueError if there is no move to choose.
        """
        moves = [move for move in game.legal_moves() if only is None or move in only]
        if not moves:
            raise ValueError("there is no legal move to search")
        self._stop()
        if isinstance(level, int):
            level = LEVELS[level]
            self._workspace.forget()
        chance = random.Random(seed)
        chance.shuffle(moves)
        known = self._book.choose(game.position, moves, chance) if book else None
        if known:
            moves, depth = [known], 1
        self._load(game)
        codes = [encode(move) for move in moves]
        self._workspace.start(codes, level or FULL_STRENGTH, chance.getrandbits(60), depth, lines)
        self._search = Search(self._workspace, from_book=known is not None)
        return self._search

    def forget(self) -> None:
        """Drops all that earlier searches learnt."""
        self._stop()
        self._workspace.forget()

    def resize_table(self, megabytes: int) -> None:
        self._stop()
        self._workspace.resize_table(megabytes)

    def legal_moves(self, position: Position) -> list[Move]:
        """The kernels' own list of legal moves, repetition aside."""
        self._stop()
        return [decode(code) for code in self._set_up(position, 0, [])]

    def perft(self, position: Position, depth: int) -> int:
        """The number of legal lines of `depth` plies, repetition aside."""
        self._stop()
        self._set_up(position, 0, [])
        return self._workspace.perft(depth) if depth else 1

    def _stop(self) -> None:
        if self._search:
            self._search.stop()
            self._search = None

    def _load(self, game: Game) -> None:
        recent = game.moves[-REMEMBERED_PLIES:]
        first = game.positions[-len(recent) - 1]
        self._workspace.classic = game.rules is Rules.CLASSIC
        # The count only matters if none of the recent moves is a capture, which restarts it.
        self._set_up(first, max(game.quiet_plies - len(recent), 0), recent)

    def _set_up(self, position: Position, quiet: int, moves: Sequence[Move]) -> list[int]:
        codes = [encode(move) for move in moves]
        side = int(position.turn is Side.BLUE)
        return self._workspace.load(pieces_of(position), side, quiet, codes)
