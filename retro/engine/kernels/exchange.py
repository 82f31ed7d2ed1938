"""Static exchange: what a run of captures on one point wins."""

from retro.engine.geometry import PAWN_POSTS, PIECE_OF, VALUE_OF
from retro.engine.kernels.board import king_token, origin_of, screens, steps_to, target_of, toggle
from retro.engine.kernels.instructions import as_int
from retro.engine.kernels.jit import inlined, kernel
from retro.engine.layout import FIRST_CANNON, FIRST_PAWN, FIRST_ROOK, KINDS, OFF_BOARD, PAWN, State


@kernel
def cheapest_attacker(s: State, target: int, side: int) -> int:
    """The token of a side's least valuable man that attacks a point, or 0."""
    own, found = king_token(side), 0
    # Dearest first, and with no early exit, so that there is no branch to mispredict.
    found = own if steps_to(s, PIECE_OF[own], target, s.square_of[own]) else found
    for token in range(own + FIRST_ROOK, own + FIRST_CANNON):
        found = token if screens(s, target, s.square_of[token]) == 0 else found
    for token in range(own + FIRST_CANNON, own + FIRST_PAWN):
        found = token if screens(s, target, s.square_of[token]) == 1 else found
    for offset in range(FIRST_ROOK - 1, 0, -1):
        token = own + offset
        found = token if steps_to(s, PIECE_OF[token], target, s.square_of[token]) else found
    for post in range(3):
        token = as_int(s.board[PAWN_POSTS[side, target, post]])
        found = token if PIECE_OF[token] == side * KINDS + PAWN else found
    return found


@inlined
def lift(s: State, token: int, lifted: int) -> int:
    square = s.square_of[token]
    s.lifted_tokens[lifted] = token
    s.lifted_squares[lifted] = square
    s.board[square] = 0
    s.square_of[token] = OFF_BOARD
    toggle(s, square)
    return lifted + 1


@inlined
def put_back(s: State, lifted: int) -> None:
    for index in range(lifted):
        token, square = s.lifted_tokens[index], s.lifted_squares[index]
        s.board[square] = token
        s.square_of[token] = square
        toggle(s, square)


@kernel
def wins_at_least(s: State, move: int, threshold: int) -> bool:
    """Whether a move gains `threshold` once both sides have taken all they want. Ignores pins."""
    target, mover = target_of(move), as_int(s.board[origin_of(move)])
    balance = VALUE_OF[s.board[target]] - threshold
    if balance < 0:
        return False
    balance = VALUE_OF[mover] - balance
    if balance <= 0:
        return True
    lifted = lift(s, mover, 0)
    side, wins = as_int(s.side), True
    while True:
        side ^= 1
        token = cheapest_attacker(s, target, side)
        if token == 0:
            break
        wins = not wins
        balance = VALUE_OF[token] - balance
        if balance < wins:
            break
        lifted = lift(s, token, lifted)
    put_back(s, lifted)
    return wins
