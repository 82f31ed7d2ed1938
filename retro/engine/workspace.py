"""The memory that the kernels work in, and the calls into them. All in the kernels' own codes."""

from collections.abc import Sequence

from retro.engine.endings import endings
from retro.engine.layout import (
    COUNTED_CHECKS,
    ENTRY,
    MAX_DEPTH,
    QUIET_LIMIT,
    STATE,
    Array,
    allocate,
)
from retro.engine.levels import UNLIMITED, Level
from retro.engine.machine_code import Kernels
from rom.network import Weights

DEFAULT_MEGABYTES = 16


class Workspace:
    def __init__(self, kernels: Kernels, weights: Weights, megabytes: int) -> None:
        self.kernels = kernels
        self.state = allocate(STATE, 1)
        self._address = self.state.ctypes.data
        self.record: Array = self.state[0]
        self.root: Array = self.record["root"]
        self.classic = False
        for name, values in weights.items():
            self.record["network"][name][: len(values)] = values
        self.record["endings_address"] = endings().ctypes.data
        self.resize_table(megabytes)
        self.forget()  # Touching the memory now spares the first search a pause.

    def resize_table(self, megabytes: int) -> None:
        """Takes the largest power of two that fits. A table of that size already is kept."""
        entries = 1 << ((megabytes << 20) // ENTRY.itemsize).bit_length() - 1
        if entries != self.record["table_entries"]:
            self._use_table(allocate(ENTRY, entries))

    def share_table(self, other: "Workspace") -> None:
        self._use_table(other._table)
        self.record["age"] = other.record["age"]

    def _use_table(self, table: Array) -> None:
        self._table = table
        self.record["table_address"], self.record["table_entries"] = table.ctypes.data, len(table)

    def forget(self) -> None:
        self._table.view("u1").fill(0)
        self.record["age"] = 0
        self.forget_moves()

    def forget_moves(self) -> None:
        for name in self.record["memory"].dtype.names:
            self.record["memory"][name].fill(0)

    def load(
        self,
        pieces: Array,
        side: int,
        quiet: int,
        moves: Sequence[int],
        checks: Sequence[int] = (0, 0),
    ) -> list[int]:
        """Sets up the position after some moves, and returns its legal moves."""
        self.record["classic"] = self.classic
        given = self.record["given"]
        given["pieces"], given["side"], given["quiet"] = pieces, side, min(quiet, QUIET_LIMIT)
        given["count"], given["checks"] = len(moves), [min(n, COUNTED_CHECKS + 1) for n in checks]
        given["moves"][: len(moves)] = moves
        count = self.kernels.call("load", self._address)
        return list(self.record["spare_moves"][:count].tolist())

    def start(
        self,
        moves: Sequence[int],
        level: Level,
        seed: int = 0,
        depth: int = MAX_DEPTH,
        lines: int = 1,
        soft_nodes: int = UNLIMITED,
    ) -> None:
        """Starts a search among some moves of the position that was just loaded."""
        root = self.root
        root["count"] = len(moves)
        root["candidates"]["move"][: len(moves)] = moves
        root["node_limit"], root["soft_node_limit"] = level.nodes, soft_nodes
        root["oversight"], root["glance"], root["seed"] = level.oversight, level.glance, seed
        root["blur"] = level.blur
        root["depth_limit"] = 1 if level.glance else min(depth, MAX_DEPTH)
        root["lines_wanted"] = lines
        self.kernels.call("start", self._address)

    def run(self, nodes: int) -> bool:
        return bool(self.kernels.call("run", self._address, min(nodes, UNLIMITED)))

    def perft(self, depth: int) -> int:
        return self.kernels.call("perft", self._address, depth)
