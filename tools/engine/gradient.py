"""The network's loss and its gradient over a batch, one sparse position at a time."""

from typing import Any

import numpy as np
from numba import njit

from retro.engine.geometry import FEATURE, FILE_OF, FORCE_OF, PIECE_OF
from retro.engine.kernels.activity import list_terms
from retro.engine.kernels.board import set_up
from retro.engine.kernels.evaluation import phase_of
from retro.engine.layout import (
    ARMY,
    ARMY_TERMS,
    CENTIPAWNS_PER_LOGIT,
    FILES,
    HIDDEN,
    NO_PIECE,
    OFF_BOARD,
    SQUARES,
    Array,
)
from tools.engine.model import Model

_compiled: Any = njit(fastmath=True, error_model="numpy")
ZERO, ONE, TWO = np.float32(0), np.float32(1), np.float32(2)


def _list_features(sample: Array, mirror: bool, features: Array) -> tuple[int, int]:
    """Fills in each side's view, the mover's first. Returns the count and the phase."""
    count = force = 0
    for token in range(ARMY, 3 * ARMY):
        square = np.int64(sample.squares[token - ARMY])
        if square != OFF_BOARD:
            if mirror:
                square += FILES - 1 - 2 * np.int64(FILE_OF[square])
            for view in range(2):
                features[view, count] = FEATURE[view ^ sample.side, PIECE_OF[token], square]
            force += FORCE_OF[token]
            count += 1
    return count, phase_of(force)


def _forward(model: Model, features: Array, count: int, phase: int, hidden: Array) -> Any:
    logit = model.tempo[phase]
    for view in range(2):
        for unit in range(HIDDEN):
            hidden[view, unit] = model.biases[unit]
        for index in range(count):
            feature = features[view, index]
            logit += model.worth[feature] * np.float32(1 - 2 * view)
            for unit in range(HIDDEN):
                hidden[view, unit] += model.weights[feature, unit]
        for unit in range(HIDDEN):
            hidden[view, unit] = active = min(max(hidden[view, unit], ZERO), ONE)
            logit += active * active * model.output[phase, view, unit]
    return logit


def _backward(
    model: Model, slope: Model, features: Array, count: int, phase: int, hidden: Array, error: Any
) -> None:
    slope.tempo[phase] += error
    for view in range(2):
        for unit in range(HIDDEN):
            active = hidden[view, unit]
            slope.output[phase, view, unit] += error * active * active
            through = TWO * error * active * model.output[phase, view, unit]
            hidden[view, unit] = through if active < ONE else ZERO
        for unit in range(HIDDEN):
            slope.biases[unit] += hidden[view, unit]
        for index in range(count):
            feature = features[view, index]
            slope.worth[feature] += error * np.float32(1 - 2 * view)
            for unit in range(HIDDEN):
                slope.weights[feature, unit] += hidden[view, unit]


def _accumulate(
    model: Model, slope: Model, samples: Array, terms: Array, targets: Array, mirrors: Array
) -> Any:
    """Adds the batch's gradient to `slope`, and returns its summed squared error."""
    features, hidden = np.empty((2, 2 * ARMY), np.uint16), np.empty((2, HIDDEN), np.float32)
    loss = 0.0
    for index in range(len(samples)):
        count, phase = list_features(samples[index], mirrors[index], features)
        logit = forward(model, features, count, phase, hidden)
        for term in range(ARMY_TERMS):
            logit += model.activity[phase, terms[index, 0, term]]
            logit -= model.activity[phase, terms[index, 1, term]]
        expected = 1 / (1 + np.exp(-logit))
        miss = expected - targets[index]
        loss += miss * miss
        # Part cross-entropy, so that won positions still differ by how won they are.
        error = np.float32(miss * (expected * (1 - expected) + 0.08))
        backward(model, slope, features, count, phase, hidden, error)
        for term in range(ARMY_TERMS):
            slope.activity[phase, terms[index, 0, term]] += error
            slope.activity[phase, terms[index, 1, term]] -= error
    return loss


def _activity_terms(state: Array, samples: Array) -> Array:
    """Each position's terms as the engine lists them, the mover's first."""
    s, terms = state[0], np.empty((len(samples), 2, ARMY_TERMS), np.uint8)
    pieces = np.empty(SQUARES + 1, np.uint8)
    for index in range(len(samples)):
        pieces.fill(NO_PIECE)
        for token in range(2 * ARMY):
            pieces[samples[index].squares[token]] = PIECE_OF[ARMY + token]
        set_up(s, pieces, 0, 0)
        for side in range(2):
            list_terms(s, side)
            for term in range(ARMY_TERMS):
                terms[index, side ^ samples[index].side, term] = s.terms[side, term]
    return terms


def _hindsight(samples: Array, memory: float) -> Array:
    """The expected score to learn for each position: TD(λ), with `memory` as λ for one ply.

    It is a mean of the search's later opinions and the result, in which the nearest count most.
    """
    targets, later, later_plies = np.empty(len(samples), np.float32), 0.0, 1 << 16
    for index in range(len(samples) - 1, -1, -1):
        sample = samples[index]
        sign = 1 - 2 * sample.side
        if sample.plies_left <= later_plies:
            later, later_plies = float(sign * sample.result), -1
        kept = memory ** (sample.plies_left - later_plies)
        opinion = sign * np.tanh(sample.score / (2 * CENTIPAWNS_PER_LOGIT))
        later, later_plies = kept * later + (1 - kept) * opinion, sample.plies_left
        targets[index] = (1 + sign * later) / 2
    return targets


list_features, forward, backward = map(_compiled, (_list_features, _forward, _backward))
accumulate, activity_terms, hindsight = map(_compiled, (_accumulate, _activity_terms, _hindsight))
