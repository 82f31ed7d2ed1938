"""Trains the evaluation network on the output of `tools.engine.selfplay`.

python -m tools.engine.train next.npz games.bin more-games.bin --epochs 8
With no games it writes the first generation, which knows only what the pieces are worth.
"""

import argparse
import math
import time
from pathlib import Path

import numpy as np

from retro.engine.layout import CENTIPAWNS_PER_LOGIT, FILES, HIDDEN, PHASES, PIECES, RANKS, Array
from tools.engine.gradient import accumulate
from tools.engine.model import SAMPLE, WEIGHT_LIMIT, Model, read_model, untrained, write_model

BATCH = 8192
HELD_OUT = 50_000

# Each array is learnt as a sum of parts. A part shared along some axes learns from rare cases what
# they have in common, and decay pulls the unshared part toward it.
_BOARD = (PIECES, RANKS, FILES)
SHAPES = Model((*_BOARD, HIDDEN), (HIDDEN,), (PHASES, 2, HIDDEN), _BOARD, (PHASES,))
SHARED_AXES = Model([(1,), (2,), (1, 2)], [], [(0,)], [(2,), (1, 2)], [])
DECAYS = Model(0.05, 0.0, 0.02, 0.0, 0.0)


class Adam:
    def __init__(self, values: Array, decay: float = 0.0) -> None:
        self.values, self._decay = values, decay
        self._mean, self._square = np.zeros_like(values), np.zeros_like(values)

    def step(self, slope: Array, rate: float) -> None:
        self._mean += 0.1 * (slope - self._mean)
        self._square += 0.005 * (slope * slope + 1e-12 - self._square)
        self.values *= 1 - rate * self._decay
        self.values -= rate * self._mean / (np.sqrt(self._square) + 1e-4)


class Learner:
    """Keeps one of the model's arrays equal to the sum of its parts."""

    def __init__(self, array: Array, shape: Array, shared_axes: Array, decay: float) -> None:
        self._array = array.reshape(shape)
        self._own = Adam(self._array.copy(), decay)
        self._shared = {
            axes: Adam(np.zeros_like(self._array.sum(axes, keepdims=True))) for axes in shared_axes
        }

    def step(self, slope: Array, rate: float) -> None:
        slope = slope.reshape(self._array.shape)
        self._own.step(slope, rate)
        self._array[...] = self._own.values
        for axes, part in self._shared.items():
            part.step(slope.sum(axes, keepdims=True), rate / 2)
            self._array += part.values
        slope[...] = 0


def read_samples(paths: list[Path]) -> Array:
    return np.concatenate(
        [np.fromfile(path, SAMPLE, path.stat().st_size // SAMPLE.itemsize) for path in paths]
    )


def targets_of(samples: Array, result_share: float) -> Array:
    """The expected score to learn: the search's opinion, blended with how the game ended."""
    opinion = (1 + np.tanh(samples["score"] / (2 * CENTIPAWNS_PER_LOGIT))) / 2
    return (1 - result_share) * opinion + result_share * (samples["result"] + 1) / 2


def train(model: Model, samples: Array, epochs: int, rate: float, result_share: float) -> None:
    chance = np.random.default_rng(0)
    held_out = min(HELD_OUT, len(samples) // 10)
    samples, trial = samples[:-held_out], samples[-held_out:]
    slope, unused = (Model(*map(np.zeros_like, model)) for _ in range(2))
    learners = [Learner(*row) for row in zip(model, SHAPES, SHARED_AXES, DECAYS, strict=True)]
    batches = math.ceil(len(samples) / BATCH)

    def loss_on(batch: Array, into: Model) -> float:
        mirrors = chance.random(len(batch)) < 0.5
        return float(accumulate(model, into, batch, targets_of(batch, result_share), mirrors))

    for epoch in range(epochs):
        loss, started = 0.0, time.process_time()
        for index, rows in enumerate(np.array_split(chance.permutation(len(samples)), batches)):
            loss += loss_on(samples.take(rows), slope)
            done = epoch * batches + index
            pace = rate * min((done + 1) / 100, 1) * (1.01 - done / (epochs * batches))
            for learner, part in zip(learners, slope, strict=True):
                learner.step(part, pace)
            for array in (model.weights, model.output):
                array.clip(-WEIGHT_LIMIT, WEIGHT_LIMIT, out=array)
        print(
            f"epoch {epoch + 1}: loss {loss / len(samples):.5f},"
            f" held out {loss_on(trial, unused) / held_out:.5f},"
            f" {time.process_time() - started:.0f} s",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("games", type=Path, nargs="*")
    parser.add_argument("--start", type=Path, help="a network to go on from")
    parser.add_argument("--epochs", type=int, default=8)
    parser.add_argument("--rate", type=float, default=0.004)
    parser.add_argument("--result-share", type=float, default=0.25)
    options = parser.parse_args()
    model = read_model(options.start) if options.start else untrained(seed=0)
    if options.games:
        samples = read_samples(options.games)
        print(f"{len(samples):,} positions")
        train(model, samples, options.epochs, options.rate, options.result_share)
    write_model(model, options.output)


if __name__ == "__main__":
    main()
