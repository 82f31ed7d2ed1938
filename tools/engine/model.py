"""The network in floating point, as it is trained, and its conversion to the shipped form.

score = tempo + the worth of each piece where it stands + output · clip(hidden)², in logits.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from retro.engine.geometry import FILE_OF, RANK_OF
from retro.engine.layout import (
    ACTIVATION_ONE,
    CENTIPAWNS_PER_LOGIT,
    FEATURES,
    HIDDEN,
    KINDS,
    OUTPUT_ONE,
    PHASES,
    SQUARES,
    Array,
)
from rom.network import VERSION, read_network

# One position of a game: where each token stands, and its result and score for the mover.
SAMPLE = np.dtype([("squares", "u1", (32,)), ("side", "i1"), ("result", "i1"), ("score", "<i2")])

WEIGHT_LIMIT = 127 / OUTPUT_ONE
_SCALES = {
    "weights": ACTIVATION_ONE,
    "biases": ACTIVATION_ONE,
    "output": OUTPUT_ONE,
    "worth": CENTIPAWNS_PER_LOGIT,
    "tempo": CENTIPAWNS_PER_LOGIT,
}


class Model(NamedTuple):
    weights: Array
    biases: Array
    output: Array
    worth: Array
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


def untrained(seed: int) -> Model:
    """A model whose hidden layer is random and as yet has no say."""
    weights = np.random.default_rng(seed).normal(0, 0.06, (FEATURES, HIDDEN))
    biases, output = np.full(HIDDEN, 0.2), np.zeros((PHASES, 2, HIDDEN))
    arrays = weights, biases, output, first_worth(), np.zeros(PHASES)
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
