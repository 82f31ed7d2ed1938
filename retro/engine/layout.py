"""The engine's state: one NumPy record that every kernel works on, and the codes stored in it.

A square is `rank * 9 + file`. A move is `origin << 7 | target`. A piece is `side * 7 + kind`.
A token names one particular man, so that he can be followed from move to move.
"""

from typing import Any, TypeAlias

import numpy as np

# Numba reads a record's fields as attributes, which NumPy's own types cannot express.
State: TypeAlias = Any
Frame: TypeAlias = Any
Array: TypeAlias = Any

FILES, RANKS, SQUARES = 9, 10, 90
OFF_BOARD = 90  # Where captured men stand. It always reads as empty.
WALL = 91  # Always reads as occupied: the leg of a leap that does not exist.

RED, BLUE = 0, 1
KING, COUNSELLOR, MINISTER, KNIGHT, ROOK, CANNON, PAWN = range(7)
KINDS = 7
PIECES = 14
NO_PIECE = 14

# Red's tokens are 16-31 and Blue's 32-47, so one bit tells the side. These are offsets into each.
ARMY = 16
FIRST_KNIGHT, FIRST_ROOK, FIRST_CANNON, FIRST_PAWN = 5, 7, 9, 11
TOKENS = 48

NO_MOVE = 0
MOVE_BITS = 14
MOVE_MASK = (1 << MOVE_BITS) - 1
MAX_MOVES = 128
MAX_PLY = 120
MAX_DEPTH = 100
QUIET_LIMIT = 120  # Plies with no capture that draw the game.
REMEMBERED_PLIES = 128

MATE = 30_000
MATE_BOUND = MATE - 2 * MAX_PLY
FORFEIT = 20_000  # A win by the other side's perpetual check or chase.
DECISIVE = FORFEIT - 2 * MAX_PLY
INFINITE = 31_000
NO_SCORE = 32_000

HIDDEN = 64
FEATURES = PIECES * SQUARES
PHASES = 6
ACTIVATION_ONE = 255
OUTPUT_ONE = 64
CENTIPAWNS_PER_LOGIT = 250

# Where each kind of activity term starts. A Rook's and a Cannon's have the same parts.
FILE_ROOM, FILE_AIM, RANK_AIM, SLIDER_TERMS = 9, 19, 24, 29
KNIGHT_LEAPS = 1
ROOK_TERMS = KNIGHT_LEAPS + 9
CANNON_TERMS = ROOK_TERMS + SLIDER_TERMS
SIEGE, SIEGE_STEPS = CANNON_TERMS + SLIDER_TERMS, 8
TERMS = SIEGE + 9 * SIEGE_STEPS
ARMY_TERMS = 15

CORRECTIONS = 1 << 14
FADE_PLIES = 240  # A score would fade to nothing over this many plies with no capture.

NETWORK = np.dtype(
    [
        # The rows past the last feature are zero, and stand for "no piece".
        ("weights", "i2", (FEATURES + SQUARES, HIDDEN)),
        ("biases", "i2", (HIDDEN,)),
        ("output", "i2", (PHASES, 2, HIDDEN)),
        ("worth", "i2", (FEATURES + SQUARES,)),
        ("activity", "i2", (PHASES, TERMS)),
        ("tempo", "i2", (PHASES,)),
    ],
    align=True,
)

# One position of the game or of the line being searched, and the move that led to it.
STEP = np.dtype(
    [
        ("key", "i8"),
        ("material_key", "i8"),
        ("checkers", "i8"),  # A bit for each token that attacks the King of the side to move.
        ("move", "u2"),
        ("arrival", "u2"),  # The piece that moved and its target, as one index.
        ("quiet", "i2"),  # Plies since a capture.
        ("reversible", "i2"),  # How far back the same position may be found.
        ("menace", "u1", (2,)),
        ("mover", "u1"),
        ("victim", "u1"),
    ],
    align=True,
)

FRAME = np.dtype(
    [
        (name, "i4")
        for name in (
            *("stage", "alpha", "beta", "depth", "best", "best_move", "hash_move", "move"),
            *("static", "raw_static", "searched", "child_depth", "extension", "worth"),
            *("picking", "cursor", "count", "losing", "killer", "old_killer", "counter"),
            *("excluded", "kept_alpha", "kept_beta", "kept_depth", "hash_score"),
            *("failures", "line_length"),
        )
    ]
    + [
        (name, "?")
        for name in (
            *("principal", "was_principal", "expects_cut", "improving", "summed"),
            *("skip_quiets", "passed_over", "try_singular"),
        )
    ]
    + [("moves", "i4", (MAX_MOVES,)), ("tried", "u2", (32,)), ("line", "u2", (MAX_PLY + 2,))],
    align=True,
)

CANDIDATE = np.dtype(
    [("move", "i4"), ("score", "i4"), ("length", "i4"), ("line", "u2", (MAX_PLY + 2,))],
    align=True,
)

# What a search is asked for, and what it has found.
ROOT = np.dtype(
    [
        ("nodes", "i8"),
        ("node_limit", "i8"),
        ("soft_node_limit", "i8"),  # No new iteration starts after this.
        ("seed", "i8"),
        ("depth_limit", "i4"),
        ("lines_wanted", "i4"),
        ("oversight", "i4"),
        ("depth", "i4"),  # The last iteration that was completed.
        ("line_index", "i4"),
        ("window", "i4"),
        ("fail_highs", "i4"),
        ("count", "i4"),
        ("hunt_depth", "i4"),  # Above 0 once a mate is known, and a faster one is sought.
        ("glance", "?"),
        ("finished", "?"),
        ("order", "u1", (MAX_MOVES,)),
        ("candidates", CANDIDATE, (MAX_MOVES,)),
    ],
    align=True,
)

# A position as Python hands it over: an earlier one, and the moves made since.
GIVEN = np.dtype(
    [
        ("pieces", "u1", (SQUARES,)),
        ("side", "u1"),
        ("quiet", "u1"),
        ("count", "i4"),
        ("moves", "u2", (REMEMBERED_PLIES,)),
    ],
    align=True,
)

MEMORY = np.dtype(
    [
        ("history", "i2", (2, 1 << MOVE_BITS)),
        ("follow_ups", "i2", (FEATURES + 1, FEATURES)),
        ("captures", "i2", (FEATURES, KINDS)),
        ("counters", "u2", (FEATURES + 1,)),
        ("corrections", "i2", (2, CORRECTIONS)),
    ],
    align=True,
)

STATE = np.dtype(
    [
        # The vectors come first, where they are aligned to cache lines.
        ("sums", "i2", (MAX_PLY + 2, 2, HIDDEN)),
        ("network", NETWORK),
        ("table_address", "i8"),
        ("table_entries", "i8"),
        ("board", "u1", (WALL + 1,)),
        ("square_of", "u1", (TOKENS,)),
        ("lines", "u2", (RANKS + FILES + 1,)),  # Which points of each rank and file are occupied.
        ("force", "i4", (2,)),
        ("guard", "i4", (2,)),
        ("side", "u1"),
        ("ply", "u1"),
        ("played", "u2"),
        ("classic", "?"),
        ("age", "u1"),
        ("returned", "i4"),
        ("terms", "u1", (2, ARMY_TERMS)),
        ("lifted_tokens", "u1", (TOKENS,)),
        ("lifted_squares", "u1", (TOKENS,)),
        ("spare_moves", "i4", (MAX_MOVES,)),
        ("trail", STEP, (REMEMBERED_PLIES + MAX_PLY + 16,)),
        ("frames", FRAME, (MAX_PLY + 4,)),
        ("given", GIVEN),
        ("root", ROOT),
        ("memory", MEMORY),
    ],
    align=True,
)

ENTRY = np.dtype(
    [
        ("key", "i8"),
        ("move", "u2"),
        ("score", "i2"),
        ("static", "i2"),
        ("depth", "i1"),
        ("flags", "u1"),
    ],
    align=True,
)

HUGE_PAGE = 2 << 20


def allocate(dtype: np.dtype[Any], count: int) -> Array:
    """Zeroed records that start on a huge page, where the system has those."""
    size = dtype.itemsize * count
    raw = np.zeros(size + 2 * HUGE_PAGE, np.uint8)
    start = -raw.ctypes.data % HUGE_PAGE
    return raw[start : start + size].view(dtype)
