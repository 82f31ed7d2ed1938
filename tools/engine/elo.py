"""What a match's result says about strength. Games come in pairs from one opening."""

import math
from collections.abc import Sequence
from statistics import fmean, pvariance

Z_95 = 1.96
# The sequential test stops here, with a 5% chance of either wrong answer.
LLR_BOUND = math.log(0.95 / 0.05)


def elo_of(score: float) -> float:
    score = min(max(score, 0.001), 0.999)
    return 400 * math.log10(score / (1 - score))


def score_of(elo: float) -> float:
    return 1 / (1 + math.pow(10, -elo / 400))


def elo_with_error(pairs: Sequence[float]) -> tuple[float, float]:
    """The Elo difference and half its 95% interval, from each pair's mean score."""
    mean, spread = fmean(pairs), Z_95 * math.sqrt(pvariance(pairs) / len(pairs))
    return elo_of(mean), (elo_of(mean + spread) - elo_of(mean - spread)) / 2


def log_likelihood_ratio(pairs: Sequence[float], low_elo: float, high_elo: float) -> float:
    """How much likelier the results are at `high_elo` than at `low_elo`."""
    # One lost and one won pair keep the first few results from looking certain.
    padded = [*pairs, 0.0, 1.0]
    low, high = score_of(low_elo), score_of(high_elo)
    return len(padded) * (high - low) * (2 * fmean(padded) - low - high) / (2 * pvariance(padded))
