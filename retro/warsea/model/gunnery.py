"""What one shot does."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from retro.warsea.model.ships import SUBMARINE, AtSubmarine, ShipType, Vessel

DISABLE_CHANCE = 1 / 6
CRITICAL_CHANCE = 1 / 15
CRITICAL_DAMAGE = 10


class Effect(Enum):
    MISS = auto()
    DISABLED = auto()
    HIT = auto()
    SUNK = auto()


class Shot(NamedTuple):
    effect: Effect
    damage: int = 0


_MISS = Shot(Effect.MISS)
_DISABLED = Shot(Effect.DISABLED)


def chances(attacker: ShipType, target: ShipType) -> tuple[float, float]:
    """The chance that a shot disables, and the chance that it hits."""
    if target is SUBMARINE:
        match attacker.at_submarine:
            case AtSubmarine.SINKS:
                return 0.0, 1.0
            case AtSubmarine.NOTHING:
                return 0.0, 0.0
            case AtSubmarine.DISABLES_ONLY:
                return DISABLE_CHANCE, 0.0
    return DISABLE_CHANCE, attacker.hit_chance


def roll_shot(attacker: ShipType, target: Vessel, dice: Random) -> Shot:
    """Decides a shot, and changes nothing."""
    if target.ship.type is SUBMARINE and attacker.at_submarine is AtSubmarine.SINKS:
        return Shot(Effect.SUNK, target.hull)
    disables, hits = chances(attacker, target.ship.type)
    roll = dice.random()
    if roll < disables:
        return _DISABLED
    if roll >= disables + hits:
        return _MISS
    critical = dice.random() < CRITICAL_CHANCE
    damage = CRITICAL_DAMAGE if critical else dice.randint(1, attacker.most_damage)
    return Shot(Effect.SUNK if damage >= target.hull else Effect.HIT, damage)
