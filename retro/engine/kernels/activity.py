"""Inputs of the network that depend on open lines, which piece-on-square inputs learn slowly.

Each army has the same number of terms. A term is an index into the network's `activity` weights.
"""

from retro.engine.geometry import FILE_OF, MENACE, PIECE_OF, RANK_OF, STEP_LEG, STEP_TARGET
from retro.engine.kernels.board import king_token, screens
from retro.engine.kernels.instructions import as_int, highest_bit, lowest_bit
from retro.engine.kernels.jit import inlined
from retro.engine.layout import (
    ARMY,
    ARMY_TERMS,
    CANNON_TERMS,
    FILE_AIM,
    FILE_ROOM,
    FILES,
    FIRST_CANNON,
    FIRST_COUNSELLOR,
    FIRST_KNIGHT,
    FIRST_MINISTER,
    FIRST_ROOK,
    KNIGHT,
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
def room(occupied: int, at: int) -> int:
    """The empty points next to one another on both sides of a point of a line."""
    return lowest_bit(occupied & (-2 << at)) - highest_bit(occupied & ((1 << at) - 1)) - 2


@inlined
def knight_term(s: State, square: int, own: int) -> int:
    leaps = 0
    for index in range(8):
        leg, target = STEP_LEG[KNIGHT, square, index], STEP_TARGET[KNIGHT, square, index]
        leaps += s.board[leg] | s.board[target] & own == 0
    return ABSENT if square == OFF_BOARD else KNIGHT_LEAPS + leaps


@inlined
def note_slider(s: State, terms: Array, at: int, square: int, king: int, first: int) -> None:
    """Its room along the rank and the file, and how many men shield the enemy King from it."""
    if square == OFF_BOARD:
        terms[at] = terms[at + 1] = terms[at + 2] = ABSENT
        return
    rank, file = as_int(RANK_OF[square]), as_int(FILE_OF[square])
    terms[at] = first + room(s.lines[rank] | 1 << FILES, file)
    terms[at + 1] = first + FILE_ROOM + room(s.lines[RANKS + file] | 1 << RANKS, rank)
    aim = FILE_AIM if file == FILE_OF[king] else RANK_AIM
    terms[at + 2] = first + aim + min(screens(s, king, square), 4)


@inlined
def siege_term(s: State, side: int) -> int:
    """The weight of the attackers that are across the river, against the guards that remain."""
    own, enemy, weight = king_token(side), king_token(side ^ 1), 0
    for token in range(own + FIRST_KNIGHT, own + ARMY):
        weight += MENACE[PIECE_OF[token], s.square_of[token]]
    counsellors = ministers = 0
    for twin in range(2):
        counsellors += s.square_of[enemy + FIRST_COUNSELLOR + twin] != OFF_BOARD
        ministers += s.square_of[enemy + FIRST_MINISTER + twin] != OFF_BOARD
    return SIEGE + (counsellors * 3 + ministers) * SIEGE_STEPS + min(weight // 2, SIEGE_STEPS - 1)


@inlined
def list_terms(s: State, side: int) -> None:
    own, terms = king_token(side), s.terms[side]
    king = as_int(s.square_of[king_token(side ^ 1)])
    for twin in range(2):
        rook, cannon = s.square_of[own + FIRST_ROOK + twin], s.square_of[own + FIRST_CANNON + twin]
        at = twin * (ARMY_TERMS // 2)
        terms[at] = knight_term(s, as_int(s.square_of[own + FIRST_KNIGHT + twin]), own)
        note_slider(s, terms, at + 1, as_int(rook), king, ROOK_TERMS)
        note_slider(s, terms, at + 4, as_int(cannon), king, CANNON_TERMS)
    terms[ARMY_TERMS - 1] = siege_term(s, side)
