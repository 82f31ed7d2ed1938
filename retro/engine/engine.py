"""The engine as its callers see it. Get the first from `retro.engine.loader.Loader`."""

import random
from collections.abc import Collection, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from retro.engine.book import Book
from retro.engine.codes import decode, encode, moves_to_mate, pieces_of
from retro.engine.helpers import Helpers
from retro.engine.layout import MAX_DEPTH, REMEMBERED_PLIES, TABLED_DRAW, Array
from retro.engine.levels import FULL_STRENGTH, LEVELS, Level
from retro.engine.machine_code import linked
from retro.engine.workspace import DEFAULT_MEGABYTES, Workspace
from retro.xiangqi import Game, Move, Position, Rules, Side
from retro.xiangqi.move_limit import tally
from rom.network import SHIPPED, read_network

# Under a millisecond's work, so that a caller who steps by this much is never kept waiting.
STEP_NODES = 1000
# A numbered level clears the table for every move, and needs no more of it than this.
LEVEL_MEGABYTES = 2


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

    def __init__(self, workspace: Workspace, helpers: Helpers, from_book: bool) -> None:
        self._workspace, self._helpers = workspace, helpers
        self._root: Array = workspace.root
        self.from_book = from_book

    def step(self, nodes: int) -> bool:
        """Searches up to `nodes` more nodes, and says whether the search is over."""
        if not self.finished and nodes > 0 and self._workspace.run(nodes):
            self._dismiss_helpers()
        return self.finished

    def stop(self) -> None:
        """Ends the search for good. Its results stay readable."""
        self._root = self._root.copy()
        self._root["finished"] = True
        self._dismiss_helpers()

    def _dismiss_helpers(self) -> None:
        self._helpers.stop()
        self._root["nodes"], self._helpers = self.nodes, Helpers([])

    @property
    def finished(self) -> bool:
        return bool(self._root["finished"])

    @property
    def nodes(self) -> int:
        return int(self._root["nodes"]) + self._helpers.nodes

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
        return self._score(self._candidate(0))

    @property
    def mate_in(self) -> int | None:
        """In how many moves the side to move mates, or is mated if negative."""
        return moves_to_mate(self.score)

    @property
    def line(self) -> list[Move]:
        return self._variation(0).moves

    def _candidate(self, rank: int) -> Array:
        return self._root["candidates"][self._root["order"][rank]]

    def _score(self, candidate: Array) -> int:
        # The search gives the attacker a few points in a proven draw, only to keep him trying.
        score = int(candidate["score"])
        return 0 if self._root["drawn"] and abs(score) <= TABLED_DRAW else score

    def _variation(self, rank: int) -> Variation:
        candidate = self._candidate(rank)
        codes = candidate["line"][: candidate["length"]].tolist()
        return Variation(self._score(candidate), [decode(code) for code in codes])


class Engine:
    """Runs one search at a time: starting another stops the last."""

    def __init__(self, network: Path = SHIPPED, megabytes: int = DEFAULT_MEGABYTES) -> None:
        self._new_workspace = partial(Workspace, linked(), read_network(network))
        self._megabytes = megabytes
        self._workspace = self._new_workspace(LEVEL_MEGABYTES)
        self._helpers = Helpers([])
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
        numbered = isinstance(level, int)
        self._workspace.resize_table(LEVEL_MEGABYTES if numbered else self._megabytes)
        if isinstance(level, int):
            level = LEVELS[level]
            self._workspace.forget()
        chance = random.Random(seed)
        chance.shuffle(moves)
        known = self._book.choose(game.position, moves, chance) if book else None
        if known:
            moves, depth = [known], 1
        codes, level = [encode(move) for move in moves], level or FULL_STRENGTH
        whim = chance.getrandbits(60)
        level = level.for_a_move(game.position, chance)
        helpers = self._helpers if level.sees_all and not (numbered or known) else Helpers([])
        share = replace(level, nodes=-(-level.nodes // (1 + len(helpers.workspaces))))

        def begin(workspace: Workspace) -> None:
            _load(workspace, game)
            workspace.start(codes, share, whim, depth, lines)

        helpers.start(self._workspace, begin)
        begin(self._workspace)
        self._search = Search(self._workspace, helpers, from_book=known is not None)
        return self._search

    def forget(self) -> None:
        """Drops all that earlier searches learnt."""
        self._stop()
        self._workspace.forget()
        for workspace in self._helpers.workspaces:
            workspace.forget_moves()

    def use_threads(self, count: int, threads: Executor) -> None:
        """From now on a search has `count` threads, all but one from `threads`, unless it is at
        a numbered level. The others run until it ends or is stopped, also between its steps."""
        self._stop()
        self._helpers = Helpers([self._new_workspace(1) for _ in range(count - 1)], threads)

    def resize_table(self, megabytes: int) -> None:
        """For searches that are not at a numbered level."""
        self._stop()
        self._workspace.resize_table(megabytes)
        self._megabytes = megabytes

    def legal_moves(self, position: Position) -> list[Move]:
        """The kernels' own list of legal moves, repetition aside."""
        self._stop()
        return [decode(code) for code in _set_up(self._workspace, position)]

    def perft(self, position: Position, depth: int) -> int:
        """The number of legal lines of `depth` plies, repetition aside."""
        self._stop()
        _set_up(self._workspace, position)
        return self._workspace.perft(depth) if depth else 1

    def _stop(self) -> None:
        if self._search:
            self._search.stop()
            self._search = None


def _load(workspace: Workspace, game: Game) -> None:
    recent = game.moves[-REMEMBERED_PLIES:]
    positions = game.positions[: len(game.moves) - len(recent) + 1]
    workspace.classic = game.rules is Rules.CLASSIC
    # The count only matters if none of the recent moves is a capture, which restarts it.
    quiet = max(game.quiet_plies - len(recent), 0)
    uncounted, checks = tally(positions[1:][-quiet:] if quiet and not workspace.classic else [])
    _set_up(workspace, positions[-1], quiet - uncounted, recent, [checks[side] for side in Side])


def _set_up(
    workspace: Workspace,
    position: Position,
    quiet: int = 0,
    moves: Sequence[Move] = (),
    checks: Sequence[int] = (0, 0),
) -> list[int]:
    codes, side = [encode(move) for move in moves], int(position.turn is Side.BLUE)
    return workspace.load(pieces_of(position), side, quiet, codes, checks)
