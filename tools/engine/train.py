"""Trains the evaluation network on the output of `tools.engine.selfplay`.

python -m tools.engine.train next.npz games.bin more-games.bin --epochs 8
With no games it writes the first generation, which knows only what the pieces are worth.
"""

import argparse
import math
import time
from pathlib import Path

import numpy as np

from retro.engine.layout import FILES, HIDDEN, PHASES, PIECES, RANKS, STATE, TERMS, Array, allocate
from tools.engine.gradient import accumulate, activity_terms, hindsight
from tools.engine.model import SAMPLE, WEIGHT_LIMIT, Model, read_model, untrained, write_model

BATCH = 4096
HELD_OUT = 30_000

# Each array is learnt as a sum of parts. A part shared along some axes learns from rare cases what
# they have in common, and decay pulls the unshared part toward it.
_BOARD = (PIECES, RANKS, FILES)
SHAPES = Model(
    (*_BOARD, HIDDEN), (HIDDEN,), (PHASES, 2, HIDDEN), _BOARD, (PHASES, TERMS), (PHASES,)
)
SHARED_AXES = Model([(1,), (2,), (1, 2)], [], [(0,)], [(2,), (1, 2)], [(0,)], [])
DECAYS = Model(2.0, 0.0, 0.5, 8.0, 8.0, 0.0)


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
        self._start = self._array.copy()
        self._own = Adam(np.zeros_like(self._start), decay)
        self._shared = {
            axes: Adam(np.zeros_like(self._array.sum(axes, keepdims=True))) for axes in shared_axes
        }

    def step(self, slope: Array, rate: float) -> None:
        slope = slope.reshape(self._array.shape)
        self._own.step(slope, rate)
        self._array[...] = self._start + self._own.values
        for axes, part in self._shared.items():
            part.step(slope.sum(axes, keepdims=True), rate / 2)
            self._array += part.values
        slope[...] = 0


def read_samples(paths: list[Path]) -> Array:
    return np.concatenate(
        [np.fromfile(path, SAMPLE, path.stat().st_size // SAMPLE.itemsize) for path in paths]
    )


def train(model: Model, samples: Array, epochs: int, rate: float, memory: float) -> None:
    chance = np.random.default_rng(0)
    held_out = min(HELD_OUT, len(samples) // 10)
    targets, count = hindsight(samples, memory), len(samples) - held_out
    terms = activity_terms(allocate(STATE, 1), samples)
    slope, unused = (Model(*map(np.zeros_like, model)) for _ in range(2))
    learners = [Learner(*row) for row in zip(model, SHAPES, SHARED_AXES, DECAYS, strict=True)]
    batches = math.ceil(count / BATCH)

    def loss_on(rows: Array, into: Model) -> float:
        mirrors = chance.random(len(rows)) < 0.5
        return float(
            accumulate(model, into, samples.take(rows), terms[rows], targets[rows], mirrors)
        )

    for epoch in range(epochs):
        loss, started = 0.0, time.process_time()
        for index, rows in enumerate(np.array_split(chance.permutation(count), batches)):
            loss += loss_on(rows, slope)
            done = epoch * batches + index
            pace = rate * min((done + 1) / 100, 1) * (1.01 - done / (epochs * batches))
            for learner, part in zip(learners, slope, strict=True):
                learner.step(part, pace)
            for array in (model.weights, model.output):
                array.clip(-WEIGHT_LIMIT, WEIGHT_LIMIT, out=array)
        print(
            f"epoch {epoch + 1}: loss {loss / count:.5f},"
            f" held out {loss_on(np.arange(count, len(samples)), unused) / held_out:.5f},"
            f" {time.process_time() - started:.0f} s",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("games", type=Path, nargs="*")
    parser.add_argument("--start", type=Path, help="a network to go on from")
    parser.add_argument("--epochs", type=int, default=8)
    parser.add_argument("--rate", type=float, default=0.003)
    parser.add_argument("--memory", type=float, default=0.85, help="λ of TD(λ), for one ply")
    options = parser.parse_args()
    model = read_model(options.start) if options.start else untrained(seed=0)
    if options.games:
        samples = read_samples(options.games)
        print(f"{len(samples):,} positions")
        train(model, samples, options.epochs, options.rate, options.memory)
    write_model(model, options.output)


if __name__ == "__main__":
    main()
