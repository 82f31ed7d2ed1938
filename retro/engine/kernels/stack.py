"""The search's own stack. A frame's stage says what to do when the search next comes to it."""

from retro.engine.geometry import FILE_OF, KEYS, KIND_OF, PIECE_OF, RANK_OF
from retro.engine.kernels.board import make, origin_of, target_of
from retro.engine.kernels.instructions import as_int
from retro.engine.kernels.jit import inlined, kernel
from retro.engine.layout import CANNON, KNIGHT, Frame, State

(
    ENTER,
    AFTER_PASS,
    NEXT_MOVE,
    AFTER_REDUCED,
    AFTER_SCOUT,
    AFTER_MOVE,
    ENTER_QUIESCENCE,
    NEXT_CAPTURE,
    AFTER_CAPTURE,
    AFTER_ROOT,
) = range(10)


@inlined
def descend(s: State, depth: int, alpha: int, beta: int, expects_cut: bool) -> None:
    """Calls the search on the position now on the board. The window is the caller's own."""
    s.ply += 1
    child = s.frames[s.ply]
    child.stage = ENTER if depth > 0 else ENTER_QUIESCENCE
    child.depth = max(depth, 0)
    child.alpha = -beta
    child.beta = -alpha
    child.principal = beta - alpha > 1
    child.expects_cut = expects_cut
    child.line_length = 0


@inlined
def leave(s: State, score: int) -> None:
    """Returns a score to the caller, as the caller sees it."""
    s.returned = -score
    s.ply -= 1


@inlined
def play(s: State, frame: Frame, move: int) -> None:
    make(s, move)
    frame.move = move
    s.frames[s.ply + 1].summed = False
    s.root.nodes += 1


@kernel
def extend_line(s: State, frame: Frame) -> None:
    child = s.frames[s.ply + 1]
    frame.line[0] = frame.move
    for index in range(child.line_length):
        frame.line[index + 1] = child.line[index]
    frame.line_length = child.line_length + 1


@inlined
def overlooks(s: State, move: int) -> bool:
    """Whether a weak level fails to see a move. It misses the same one all through a search."""
    if s.root.oversight == 0 or s.ply == 0 or s.trail[s.played].checkers:
        return False
    return is_blind_spot(s, move)


@kernel
def is_blind_spot(s: State, move: int) -> bool:
    """People miss long moves, retreats, leaps and what lies far ahead; seldom a recapture."""
    origin, target = origin_of(move), target_of(move)
    last, mover = s.trail[s.played], s.board[origin]
    advance = (as_int(RANK_OF[target]) - as_int(RANK_OF[origin])) * (1 - 2 * as_int(s.side))
    length = abs(advance) + abs(as_int(FILE_OF[target]) - as_int(FILE_OF[origin]))
    difficulty = 1 + min(as_int(s.ply), 4) + (length > 3) + (advance < 0)
    difficulty += KIND_OF[mover] == CANNON or KIND_OF[mover] == KNIGHT
    if last.victim and target == target_of(as_int(last.move)):
        difficulty = 1
    chance = (KEYS[PIECE_OF[mover], target] ^ KEYS[0, origin]) * (2 * s.root.seed + 1) >> 40
    return bool((chance & 0xFFFFFF) % 1000 < s.root.oversight * difficulty)
