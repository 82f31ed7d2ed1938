"""The transposition table: pairs of entries, where the shallower or older gives way."""

from retro.engine.kernels.instructions import as_int, entry_at
from retro.engine.kernels.jit import inlined
from retro.engine.layout import DECISIVE, NO_MOVE, Frame, State

UPPER, LOWER, EXACT = 1, 2, 3
WAS_PRINCIPAL = 4
AGE_SHIFT = 3
AGES = 32


@inlined
def slot(s: State, key: int, second: int) -> State:
    """One of the two entries in which a key may be stored."""
    return entry_at(s.table_address, (key & (s.table_entries - 2)) + second)


@inlined
def age_of(s: State, entry: State) -> int:
    return as_int((as_int(s.age) - (entry.flags >> AGE_SHIFT)) % AGES)


@inlined
def priority(s: State, entry: State) -> int:
    return as_int(entry.depth - 4 * age_of(s, entry))


@inlined
def entry_for(s: State, key: int) -> State:
    """The entry that holds this key, if either of its pair does."""
    return slot(s, key, as_int(slot(s, key, 1).key == key))


@inlined
def stored_score(s: State, entry: State) -> int:
    """A win is stored by its distance from the entry, and used by its distance from the root."""
    score = as_int(entry.score)
    if abs(score) < DECISIVE:
        return score
    return score - as_int(s.ply) if score > 0 else score + as_int(s.ply)


@inlined
def settles(entry: State, score: int, beta: int) -> bool:
    """Whether an entry's bound says on which side of beta the true score lies."""
    return bool(entry.flags & (LOWER if score >= beta else UPPER))


@inlined
def store(s: State, frame: Frame, score: int, bound: int) -> None:
    key = s.trail[s.played].key
    entry = entry_for(s, key)
    if entry.key != key:
        other = slot(s, key, 1)
        if priority(s, other) < priority(s, entry):
            entry = other
        entry.move = NO_MOVE
    elif bound != EXACT and frame.depth + 3 < entry.depth and age_of(s, entry) == 0:
        return
    if frame.best_move:
        entry.move = frame.best_move
    if abs(score) >= DECISIVE:
        score += as_int(s.ply) if score > 0 else -as_int(s.ply)
    entry.key = key
    entry.score = score
    entry.static = frame.raw_static
    entry.depth = frame.depth
    entry.flags = bound | WAS_PRINCIPAL * frame.was_principal | (s.age % AGES) << AGE_SHIFT
