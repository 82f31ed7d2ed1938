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
HALF_POINTS = SQUARES // 2
OFF_BOARD = 90  # Where captured men stand. It always reads as empty.
WALL = 91  # Always reads as occupied: the leg of a leap that does not exist.

RED, BLUE = 0, 1
KING, COUNSELLOR, MINISTER, KNIGHT, ROOK, CANNON, PAWN = range(7)
KINDS = 7
PIECES = 14
NO_PIECE = 14

# Red's tokens are 16-31 and Blue's 32-47, so one bit tells the side. These are offsets into each.
ARMY = 16
FIRST_COUNSELLOR, FIRST_MINISTER = 1, 3
FIRST_KNIGHT, FIRST_ROOK, FIRST_CANNON, FIRST_PAWN = 5, 7, 9, 11
TOKENS = 48

NO_MOVE = 0
MOVE_BITS = 14
MOVE_MASK = (1 << MOVE_BITS) - 1
MAX_MOVES = 128
MOVE_LANES = 8  # How many moves one instruction compares.
MAX_PLY = 120
MAX_DEPTH = 100
QUIET_LIMIT = 120  # Plies with no capture that draw the game.
COUNTED_CHECKS = 10  # A side's later checks, and the replies, do not count toward that.
REMEMBERED_PLIES = 128

MATE = 30_000
MATE_BOUND = MATE - 2 * MAX_PLY
FORFEIT = 20_000  # A win by the other side's perpetual check or chase.
DECISIVE = FORFEIT - 2 * MAX_PLY
INFINITE = 31_000
NO_SCORE = 32_000

# The second half of the hidden layer is the first half's view of the board in a mirror.
HIDDEN = 128
HALF = HIDDEN // 2
RELATED = 32  # How many units of each half also take the terms.
FEATURES = PIECES * SQUARES
PHASES = 6
ACTIVATION_ONE = 255
OUTPUT_ONE = 64
CENTIPAWNS_PER_LOGIT = 250

# Terms tell how the men bear on one another. Each kind has a run of rows in the network.
WING_POINTS = RANKS * (FILES // 2 + 1)  # The points that differ once the wings count as one.
SIGHTS = PIECES + 1  # What can be met along a line: a piece, or none.
FORWARD, BACKWARD, SIDEWAYS, HEADINGS = range(4)
MOST_SCREENS = 4
FREEDOM_STEPS = 14
SIEGE_STEPS = 10
FILE_AIM = HEADINGS * SIGHTS * SIGHTS
RANK_AIM = FILE_AIM + MOST_SCREENS
SLIDER_TERMS = RANK_AIM + MOST_SCREENS
ROOK_TERMS, CANNON_TERMS, KNIGHT_TERMS = 0, SLIDER_TERMS, 2 * SLIDER_TERMS
PERIL_TERMS = KNIGHT_TERMS + WING_POINTS * 16
FREEDOM_TERMS = PERIL_TERMS + KINDS * 32
CHECK_TERMS = FREEDOM_TERMS + 12 * FREEDOM_STEPS
SIEGE_TERMS = CHECK_TERMS + 32
TERMS = SIEGE_TERMS + 9 * SIEGE_STEPS
ARMY_TERMS = 48  # No army has more at once.

CORRECTIONS = 1 << 13
LIKENESSES = 6
FADE_PLIES = 240  # A score would fade to nothing over this many plies with no capture.

NETWORK = np.dtype(
    [
        # The rows past the last feature are zero, and stand for "no piece".
        ("weights", "i2", (FEATURES + SQUARES, HIDDEN)),
        # What a term adds to its own army's view, and then to the other's.
        ("relations", "i2", (TERMS, 2 * RELATED)),
        ("biases", "i2", (HIDDEN,)),
        ("output", "i2", (PHASES, 2, HIDDEN)),
        ("worth", "i2", (FEATURES + SQUARES,)),
        ("tempo", "i2", (PHASES,)),
    ],
    align=True,
)

# homes.py explains how the tables of endings are numbered.
COUNSELLOR_SETS, MINISTER_SETS, WING_PALACE = 16, 29, 6
HOMES = 9 * COUNSELLOR_SETS * MINISTER_SETS
MOST_ROWS = 1 << 15
NO_WIN = 255
TABLED_DRAW = 15  # The most that the attacker scores where the tables give a draw.
ATTACKER_SETS, GUARD_SETS = 3 * 3 * 3 * 6, 3 * 3
# The bits of a verdict on one side's chance to win.
DRAWN, WON, DRAWN_IF_LOW = 1, 2, 4
FIRST_LOW_SQUARE = 7 * FILES  # From here on a Pawn is low, as its own side sees the board.

ENDINGS = np.dtype(
    [
        ("verdicts", "u1", (ATTACKER_SETS, ATTACKER_SETS, GUARD_SETS, GUARD_SETS)),
        ("row_numbers", "u2", ((3 + COUNSELLOR_SETS) * WING_PALACE * HOMES,)),
        ("rows", "u1", (MOST_ROWS, SQUARES)),
    ],
    align=True,
)

# What the evaluation finds out about one army. Its sets of points are as in kernels/area.py.
SURVEY = np.dtype(
    [
        *[(name, "i8", (2,)) for name in ("men", "covered", "twice")],
        *[(name, "i8", (2,)) for name in ("by_rooks", "by_officers", "by_lesser")],
        ("moves", "i8", (FIRST_PAWN, 2)),
        ("count", "i8"),
        ("safe_checks", "i8"),  # A bit for each kind of officer that has one.
        ("flights", "i8"),  # The free points to which the enemy King can step.
        ("terms", "u2", (ARMY_TERMS,)),
    ],
    align=True,
)

# One position of the game or of the line being searched, and the move that led to it.
STEP = np.dtype(
    [
        ("key", "i8"),
        ("material_key", "i8"),
        ("group_keys", "i8"),  # A short key for each group of men.
        ("checkers", "i8"),  # A bit for each token that attacks the King of the side to move.
        ("move", "u2"),
        ("arrival", "u2"),  # The piece that moved and its target, as one index.
        ("quiet", "i2"),  # Plies since a capture that count toward the draw.
        ("reversible", "i2"),  # How far back the same position may be found.
        ("checks", "u1", (2,)),  # How many each side has given since a capture.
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
            *(
                "failures",
                "line_length",
                "cutoffs",
                "doubled",
                "reduction",
                "history_row",
                "last_picked",
            ),
        )
    ]
    + [
        (name, "?")
        for name in (
            *("principal", "was_principal", "expects_cut", "improving", "summed"),
            *("skip_quiets", "passed_over", "try_singular", "surveyed"),
        )
    ]
    # For each square: whether the other side attacks it, with an officer, or with a lesser man.
    + [("threats", "u1", (128,))]
    + [
        ("moves", "i4", (MAX_MOVES + MOVE_LANES,)),
        ("tried", "u2", (32,)),
        ("line", "u2", (MAX_PLY + 2,)),
    ],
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
        ("blur", "i4"),
        ("depth", "i4"),  # The last iteration that was completed.
        ("line_index", "i4"),
        ("window", "i4"),
        ("fail_highs", "i4"),
        ("count", "i4"),
        ("hunt_depth", "i4"),  # Above 0 once a mate is known, and a faster one is sought.
        ("glance", "?"),
        ("drawn", "?"),  # Whether the tables prove that the position is a draw.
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
        ("checks", "u1", (2,)),
        ("count", "i4"),
        ("moves", "u2", (REMEMBERED_PLIES,)),
    ],
    align=True,
)

MEMORY = np.dtype(
    [
        # By the side, and by whether the move leaves and reaches an attacked point.
        ("history", "i2", (8, 1 << MOVE_BITS)),
        ("follow_ups", "i2", (FEATURES + 1, FEATURES)),
        ("captures", "i2", (FEATURES, KINDS)),
        ("counters", "u2", (FEATURES + 1,)),
        ("corrections", "i2", (LIKENESSES, CORRECTIONS, 2)),
    ],
    align=True,
)

STATE = np.dtype(
    [
        # The vectors come first, where they are aligned to cache lines.
        ("sums", "i2", (MAX_PLY + 2, 2, HIDDEN)),
        ("term_sums", "i2", (2, 2 * RELATED)),
        ("network", NETWORK),
        ("endings_address", "i8"),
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
        ("armies", SURVEY, (2,)),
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
