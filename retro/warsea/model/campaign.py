"""A campaign as its file describes it."""

from dataclasses import dataclass

from retro.warsea.model.ships import Ship

TURNS = 10


@dataclass(frozen=True)
class Theater:
    name: str
    largest_fleet: int


@dataclass(frozen=True)
class Campaign:
    name: str
    briefing: str
    navy_names: tuple[str, str]  # by Side
    target: int
    initiative: float
    ship_limit: int
    points: int
    theaters: tuple[Theater, ...]
    stockpile: tuple[Ship, ...]
    enemy_ships: tuple[Ship, ...]
    map: tuple[str, ...]
