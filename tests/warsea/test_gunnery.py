from collections import Counter
from math import sqrt
from random import Random

import pytest

from retro.warsea.model.gunnery import Effect, roll_shot
from retro.warsea.model.ships import Side, Vessel
from tests.warsea.harbour import TYPES, ship

SHOTS = 100_000
# Type: the chance to hit, and the most ordinary damage.
TABLE = {
    "Battleship": (1 / 6, 4),
    "Cruiser": (1 / 6, 4),
    "MTB": (1 / 6, 4),
    "Planes": (1 / 6, 4),
    "Destroyer": (1 / 6, 4),
    "Carrier": (1 / 3, 4),
    "Submarine": (1 / 6, 4),
    "Convoy": (1 / 6, 4),
    "Kamikaze": (1 / 2, 9),
}


def shots(attacker, target, count):
    dice = Random(f"{attacker} {target}")
    vessel = Vessel(ship(target), Side.ENEMY)
    return [roll_shot(TYPES[attacker], vessel, dice) for _ in range(count)]


def assert_rate(seen, trials, chance):
    """Within four standard errors."""
    assert abs(seen - trials * chance) <= 4 * sqrt(trials * chance * (1 - chance))


def test_there_are_nine_types():
    assert set(TYPES) == set(TABLE)


@pytest.mark.parametrize("kind", TABLE)
def test_rates_and_damage_match_the_table(kind):
    hit_chance, most = TABLE[kind]
    fired = shots(kind, "Battleship", SHOTS)
    damage = Counter(shot.damage for shot in fired if shot.effect in (Effect.HIT, Effect.SUNK))
    hits = damage.total()
    assert_rate(sum(shot.effect is Effect.DISABLED for shot in fired), SHOTS, 1 / 6)
    assert_rate(hits, SHOTS, hit_chance)
    assert_rate(damage[10], hits, 1 / 15)
    assert set(damage) == {*range(1, most + 1), 10}
    for points in range(1, most + 1):
        assert_rate(damage[points], hits - damage[10], 1 / most)
    assert not any(s.damage for s in fired if s.effect in (Effect.MISS, Effect.DISABLED))


@pytest.mark.parametrize(
    ("kind", "disables", "hits"),
    [
        ("Battleship", 1 / 6, 0),
        ("Cruiser", 1 / 6, 0),
        ("MTB", 1 / 6, 0),
        ("Planes", 1 / 6, 0),
        ("Submarine", 0, 0),
        ("Carrier", 1 / 6, 1 / 3),
        ("Convoy", 1 / 6, 1 / 6),
        ("Kamikaze", 1 / 6, 1 / 2),
    ],
)
def test_rates_against_a_submarine(kind, disables, hits):
    effects = Counter(shot.effect for shot in shots(kind, "Submarine", 20_000))
    assert_rate(effects[Effect.DISABLED], 20_000, disables)
    assert_rate(effects[Effect.HIT] + effects[Effect.SUNK], 20_000, hits)


def test_a_destroyer_always_sinks_a_submarine():
    assert {shot.effect for shot in shots("Destroyer", "Submarine", 1000)} == {Effect.SUNK}
