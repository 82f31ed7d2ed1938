"""Move generation. Moves follow the pieces' own rules; `is_safe` then looks after the King."""

from retro.engine.geometry import FILE_OF, KIND_OF, PIECE_OF, RANK_OF, STEP_LEG, STEP_TARGET
from retro.engine.kernels.board import is_safe, king_token, origin_of, screens, steps_to, target_of
from retro.engine.kernels.instructions import as_int, highest_bit, lowest_bit
from retro.engine.kernels.jit import inlined, kernel
from retro.engine.layout import (
    ARMY,
    CANNON,
    FILES,
    FIRST_CANNON,
    FIRST_KNIGHT,
    FIRST_PAWN,
    FIRST_ROOK,
    MAX_MOVES,
    OFF_BOARD,
    RANKS,
    ROOK,
    Array,
    State,
)


@inlined
def add(moves: Array, count: int, move: int, wanted: bool) -> int:
    # Writing first and counting afterwards spares a branch that cannot be predicted.
    moves[count & (MAX_MOVES - 1)] = move
    return count + wanted


@inlined
def line_captures(
    s: State, moves: Array, count: int, origin: int, line: int, at: int, stride: int, hops: bool
) -> int:
    enemy = king_token(s.side ^ 1)
    occupied = as_int(s.lines[line])
    above, below = occupied & (-2 << at), occupied & ((1 << at) - 1)
    if hops:
        above &= above - 1
        below &= ~(1 << (highest_bit(below) & 63))
    high = (origin + (lowest_bit(above) - at) * stride if above else origin) & 127
    low = (origin + (highest_bit(below) - at) * stride if below else origin) & 127
    count = add(moves, count, origin << 7 | high, s.board[high] & enemy != 0)
    return add(moves, count, origin << 7 | low, s.board[low] & enemy != 0)


@inlined
def line_quiets(moves: Array, count: int, origin: int, occupied: int, at: int, stride: int) -> int:
    low = highest_bit(occupied & ((1 << at) - 1)) + 1
    free = lowest_bit(occupied & (-2 << at)) - low - 1
    first = (origin << 7 | origin) + (low - at) * stride
    # A whole line is always written, because a loop of fixed length is the faster.
    for index in range(RANKS - 1):
        moves[(count + index) & (MAX_MOVES - 1)] = first + (index + (low + index >= at)) * stride
    return count + free


@inlined
def add_steps_of(s: State, moves: Array, count: int, token: int, most: int, taking: bool) -> int:
    piece, origin = PIECE_OF[token], as_int(s.square_of[token])
    if origin == OFF_BOARD:
        return count
    enemy = king_token(s.side ^ 1)
    for index in range(most):
        target, leg = STEP_TARGET[piece, origin, index], STEP_LEG[piece, origin, index]
        if not taking:
            count = add(moves, count, origin << 7 | target, s.board[target] | s.board[leg] == 0)
        elif s.board[target] & enemy:
            count = add(moves, count, origin << 7 | target, s.board[leg] == 0)
    return count


@inlined
def add_steps(s: State, moves: Array, count: int, taking: bool) -> int:
    """The captures, or else the other moves, of all the pieces that do not slide."""
    own = king_token(as_int(s.side))
    for token in range(own, own + FIRST_KNIGHT):
        count = add_steps_of(s, moves, count, token, 4, taking)
    for token in range(own + FIRST_KNIGHT, own + FIRST_ROOK):
        count = add_steps_of(s, moves, count, token, 8, taking)
    for token in range(own + FIRST_PAWN, own + ARMY):
        count = add_steps_of(s, moves, count, token, 3, taking)
    return count


@kernel
def add_captures(s: State, moves: Array, count: int) -> int:
    own = king_token(as_int(s.side))
    for token in range(own + FIRST_ROOK, own + FIRST_PAWN):
        origin = as_int(s.square_of[token])
        if origin != OFF_BOARD:
            rank, file = as_int(RANK_OF[origin]), as_int(FILE_OF[origin])
            hops = token >= own + FIRST_CANNON
            count = line_captures(s, moves, count, origin, rank, file, 1, hops)
            count = line_captures(s, moves, count, origin, RANKS + file, rank, FILES, hops)
    return add_steps(s, moves, count, True)


@kernel
def add_quiets(s: State, moves: Array, count: int) -> int:
    own = king_token(as_int(s.side))
    for token in range(own + FIRST_ROOK, own + FIRST_PAWN):
        origin = as_int(s.square_of[token])
        if origin != OFF_BOARD:
            rank, file = as_int(RANK_OF[origin]), as_int(FILE_OF[origin])
            count = line_quiets(moves, count, origin, s.lines[rank] | 1 << FILES, file, 1)
            upright = s.lines[RANKS + file] | 1 << RANKS
            count = line_quiets(moves, count, origin, upright, rank, FILES)
    return add_steps(s, moves, count, False)


@kernel
def legal_moves(s: State, moves: Array) -> int:
    """Fills `moves` with the legal moves, repetition aside, and counts them."""
    count = 0
    for index in range(add_quiets(s, moves, add_captures(s, moves, 0))):
        move = as_int(moves[index])
        count = add(moves, count, move, is_safe(s, move))
    return count


@kernel
def is_playable(s: State, move: int) -> bool:
    """Whether a move remembered from another position would be generated in this one."""
    origin, target = origin_of(move), target_of(move)
    own = king_token(as_int(s.side))
    mover, victim = s.board[origin], s.board[target]
    if not mover & own or victim & own:
        return False
    if KIND_OF[mover] == ROOK:
        return screens(s, target, origin) == 0
    if KIND_OF[mover] == CANNON:
        return screens(s, target, origin) == (1 if victim else 0)
    return steps_to(s, PIECE_OF[mover], target, origin)
