"""Perpetual chase by the Asian rules, as `retro.xiangqi` judges it."""

from retro.engine.geometry import KIND_OF, RANK_OF
from retro.engine.kernels.board import (
    checkers_of,
    king_token,
    make,
    origin_of,
    shift,
    target_of,
    unmake,
    unshift,
)
from retro.engine.kernels.instructions import as_int
from retro.engine.kernels.jit import inlined, kernel
from retro.engine.kernels.moves import add_captures, is_playable
from retro.engine.layout import (
    ARMY,
    BLUE,
    CANNON,
    KING,
    KNIGHT,
    OFF_BOARD,
    PAWN,
    RANKS,
    ROOK,
    State,
)

UNGUARDED, GUARDS_PINNED, PROTECTED = range(3)


@kernel
def judge_chases(s: State, span: int) -> int:
    """Walks back through a cycle, keeping the men that each side chased with every move."""
    end, side = as_int(s.played), as_int(s.side)
    own = other = -1
    while end - s.played < span and (own or other):
        if s.side != side:
            own = newly_chased(s, own)
        else:
            other = newly_chased(s, other)
        unmake(s)
    while s.played < end:
        make(s, as_int(s.trail[s.played + 1].move))
    return as_int(own != 0) - as_int(other != 0)


@kernel
def newly_chased(s: State, suspects: int) -> int:
    """Which of some tokens the last move threatened: by attacking them or pinning their guard."""
    if suspects == 0:
        return 0
    side, last, chased = s.side ^ 1, as_int(s.trail[s.played].move), 0
    s.side ^= 1
    count = add_captures(s, s.spare_moves, 0)
    s.side ^= 1
    for index in range(count):
        capture = as_int(s.spare_moves[index])
        prey = 1 << s.board[target_of(capture)]
        if prey & suspects and can_play(s, capture, side) and is_threat(s, capture, side):
            guarded = guarding(s, capture, side, 0) != UNGUARDED
            if origin_of(capture) == target_of(last):
                capture = origin_of(last) << 7 | target_of(capture)
            unshift(s, last, 0)
            stood = freedom(s, capture, side, checkers_of(s, side)) == PROTECTED
            if not stood or (guarded and not is_threat(s, capture, side)):
                chased |= prey
            shift(s, last)
    return chased


@kernel
def is_threat(s: State, capture: int, side: int) -> bool:
    origin, target = origin_of(capture), target_of(capture)
    hunter, prey = KIND_OF[s.board[origin]], KIND_OF[s.board[target]]
    at_home = (RANK_OF[target] < RANKS // 2) == (side == BLUE)
    if hunter in (KING, PAWN) or prey == KING or (prey == PAWN and at_home):
        return False
    if prey == ROOK and hunter in (KNIGHT, CANNON):
        return True
    standing = checkers_of(s, side ^ 1)
    if hunter == prey and freedom(s, target << 7 | origin, side ^ 1, standing) == PROTECTED:
        return False
    return guarding(s, capture, side, standing) != PROTECTED


@kernel
def freedom(s: State, move: int, side: int, standing: int) -> int:
    """How well a move would guard its target, were it this side's turn.

    The `standing` checks are an offence of their own, and do not count as pins.
    """
    turn = s.side
    s.side = side
    reaches = is_playable(s, move)
    s.side = turn
    if not reaches:
        return UNGUARDED
    victim = shift(s, move)
    exposed = checkers_of(s, side) & ~standing
    unshift(s, move, victim)
    return GUARDS_PINNED if exposed else PROTECTED


@inlined
def can_play(s: State, move: int, side: int) -> bool:
    return freedom(s, move, side, 0) == PROTECTED


@kernel
def guarding(s: State, capture: int, side: int, standing: int) -> int:
    """The best that the other side could do to answer a side's capture by taking back."""
    victim, enemy, best = shift(s, capture), king_token(side ^ 1), UNGUARDED
    for token in range(enemy, enemy + ARMY):
        origin = as_int(s.square_of[token])
        if origin != OFF_BOARD and best != PROTECTED:
            best = max(best, freedom(s, origin << 7 | target_of(capture), side ^ 1, standing))
    unshift(s, capture, victim)
    return best
