"""The network in floating point, as it is trained, and its conversion to the shipped form.

score = tempo + the worth of each piece where it stands + output · clip(hidden)², in logits.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from retro.engine.geometry import FILE_OF, RANK_OF
from retro.engine.layout import (
    ACTIVATION_ONE,
    CANNON_TERMS,
    CENTIPAWNS_PER_LOGIT,
    FEATURES,
    FILE_AIM,
    FILE_ROOM,
    HIDDEN,
    KINDS,
    KNIGHT_LEAPS,
    OUTPUT_ONE,
    PHASES,
    RANK_AIM,
    ROOK_TERMS,
    SIEGE,
    SIEGE_STEPS,
    SQUARES,
    TERMS,
    Array,
)
from rom.network import VERSION, read_network

# One position of a game: where each token stands, and its result and score for the mover.
SAMPLE = np.dtype(
    [
        ("squares", "u1", (32,)),
        ("side", "i1"),
        ("result", "i1"),
        ("score", "<i2"),
        ("plies_left", "<i2"),
    ]
)

WEIGHT_LIMIT = 127 / OUTPUT_ONE
_SCALES = {
    "weights": ACTIVATION_ONE,
    "biases": ACTIVATION_ONE,
    "output": OUTPUT_ONE,
    "worth": CENTIPAWNS_PER_LOGIT,
    "activity": CENTIPAWNS_PER_LOGIT,
    "tempo": CENTIPAWNS_PER_LOGIT,
}


class Model(NamedTuple):
    weights: Array
    biases: Array
    output: Array
    worth: Array
    activity: Array
    tempo: Array


def first_worth() -> Array:
    """What the first generation knows: the usual values, and that attackers belong up the board."""
    rank, central = RANK_OF.astype(float), 4 - abs(FILE_OF.astype(float) - 4)
    forward = np.minimum(rank, 7)
    pawn = np.where(rank < 5, 50 + 15 * (rank == 4), 110 + 20 * central * (rank < 9))
    own = [
        -20 * rank + 8 * central,
        160 + 4 * central,
        160 + 6 * central,
        370 + 12 * forward + 10 * np.minimum(central, 3),
        900 + 6 * np.minimum(rank, 5) + 30 * (central > 0) + 8 * np.minimum(central, 3),
        450 + 20 * (central == 4),
        pawn,
    ]
    return np.concatenate([*own, np.zeros(KINDS * SQUARES)]) / CENTIPAWNS_PER_LOGIT


def first_activity() -> Array:
    """And that room is good, that a Cannon facing the King is strong, and that guards matter."""
    terms = np.zeros(TERMS)
    runs: dict[int, Array] = {
        KNIGHT_LEAPS: [-55, -30, -12, 0, 9, 17, 23, 28, 32],
        ROOK_TERMS: 5 * np.arange(9) - 18,
        ROOK_TERMS + FILE_ROOM: 4 * np.arange(10) - 14,
        ROOK_TERMS + FILE_AIM: [0, 20, 8],
        ROOK_TERMS + RANK_AIM: [0, 15, 5],
        CANNON_TERMS: 2 * np.arange(9) - 6,
        CANNON_TERMS + FILE_ROOM: np.arange(10) - 4,
        CANNON_TERMS + FILE_AIM: [110, 0, 35, 5],
        CANNON_TERMS + RANK_AIM: [50, 0, 25],
    }
    for start, values in runs.items():
        terms[start : start + len(values)] = values
    exposure = np.add.outer([12, 8, 0], [7, 4, 0]).ravel() + 4
    terms[SIEGE:] = np.outer(exposure, np.arange(SIEGE_STEPS) ** 1.3 - 3).ravel()
    return np.tile(terms, (PHASES, 1)) / CENTIPAWNS_PER_LOGIT


def untrained(seed: int) -> Model:
    """A model whose hidden layer is random and as yet has no say."""
    weights = np.random.default_rng(seed).normal(0, 0.06, (FEATURES, HIDDEN))
    biases, output = np.full(HIDDEN, 0.2), np.zeros((PHASES, 2, HIDDEN))
    arrays = weights, biases, output, first_worth(), first_activity(), np.zeros(PHASES)
    return Model(*(array.astype(np.float32) for array in arrays))


def read_model(path: Path) -> Model:
    stored = read_network(path)
    return Model(**{name: (stored[name] / _SCALES[name]).astype(np.float32) for name in _SCALES})


def write_model(model: Model, path: Path) -> None:
    arrays: Array = {
        name: np.round(array * _SCALES[name]).astype(np.int16)
        for name, array in model._asdict().items()
    }
    with path.open("wb") as file:
        np.savez_compressed(file, version=VERSION, **arrays)
