"""Inputs of the network that depend on open lines, which piece-on-square inputs learn slowly.

Each army has the same number of terms. A term is an index into the network's `activity` weights.
"""

from retro.engine.geometry import FILE_OF, OPEN_LEAPS, RANK_OF, ROOM
from retro.engine.kernels.board import king_token, screens
from retro.engine.kernels.instructions import as_int
from retro.engine.kernels.jit import inlined
from retro.engine.layout import (
    ARMY_TERMS,
    CANNON_TERMS,
    FILE_AIM,
    FILE_ROOM,
    FILES,
    FIRST_CANNON,
    FIRST_KNIGHT,
    FIRST_ROOK,
    KNIGHT_LEAPS,
    OFF_BOARD,
    RANK_AIM,
    RANKS,
    ROOK_TERMS,
    SIEGE,
    SIEGE_STEPS,
    Array,
    State,
)

ABSENT = 0


@inlined
def knight_term(s: State, square: int) -> int:
    if square == OFF_BOARD:
        return ABSENT
    rank, file = as_int(RANK_OF[square]), as_int(FILE_OF[square])
    beside = as_int(s.lines[rank]) << 1 >> file & 0b101
    in_file = as_int(s.lines[RANKS + file]) << 1 >> rank & 0b101
    return KNIGHT_LEAPS + as_int(OPEN_LEAPS[square, beside | in_file << 1])


@inlined
def note_slider(s: State, terms: Array, at: int, square: int, king: int, first: int) -> None:
    """Its room along the rank and the file, and how many men shield the enemy King from it."""
    if square == OFF_BOARD:
        terms[at] = terms[at + 1] = terms[at + 2] = ABSENT
        return
    rank, file = as_int(RANK_OF[square]), as_int(FILE_OF[square])
    terms[at] = first + ROOM[file, s.lines[rank] | 1 << FILES]
    terms[at + 1] = first + FILE_ROOM + ROOM[rank, s.lines[RANKS + file]]
    aim = FILE_AIM if file == FILE_OF[king] else RANK_AIM
    terms[at + 2] = first + aim + min(screens(s, king, square), 4)


@inlined
def siege_term(s: State, side: int) -> int:
    """The weight of the attackers that are across the river, against the guards that remain."""
    weight = min(s.trail[s.played].menace[side] >> 1, SIEGE_STEPS - 1)
    return as_int(SIEGE + s.guard[side ^ 1] * SIEGE_STEPS + weight)


@inlined
def list_terms(s: State, side: int) -> None:
    own, terms = king_token(side), s.terms[side]
    king = as_int(s.square_of[king_token(side ^ 1)])
    for twin in range(2):
        rook, cannon = s.square_of[own + FIRST_ROOK + twin], s.square_of[own + FIRST_CANNON + twin]
        at = twin * (ARMY_TERMS // 2)
        terms[at] = knight_term(s, as_int(s.square_of[own + FIRST_KNIGHT + twin]))
        note_slider(s, terms, at + 1, as_int(rook), king, ROOK_TERMS)
        note_slider(s, terms, at + 4, as_int(cannon), king, CANNON_TERMS)
    terms[ARMY_TERMS - 1] = siege_term(s, side)
