"""The campaign file: its fields, its limits, and the five campaigns that ship."""

import re
from contextlib import suppress

from retro.machine import toml_text
from retro.warsea.campaign_fields import TYPOGRAPHY, CampaignError, Fields, quoted
from retro.warsea.model.campaign import Campaign, Theater
from retro.warsea.model.ships import SHIP_TYPES, SUBMARINE, Ship
from rom.campaigns import campaign_files

VERSION = 1

# Most limits are what an 80×25 screen can show.
MOST_BYTES = 65_536
MOST_THEATERS = 6
LARGEST_FLEET = 10
LARGEST_STOCKPILE = 42
LARGEST_NAVY = 36
MOST_ATTACK = 9
MOST_DEFENCE = 10
MOST_POINTS = LARGEST_NAVY * MOST_DEFENCE
HIGHEST_TARGET = 99
LONGEST_CAMPAIGN_NAME = 22
LONGEST_NAVY_NAME = 15
LONGEST_THEATER_NAME = 18
LONGEST_SHIP_NAME = 15
LONGEST_BRIEFING = 240
MAP_COLUMNS = 52
MAP_ROWS = 15

_CAMPAIGN_FIELDS = (
    *("version", "name", "briefing", "player", "enemy", "target", "initiative"),
    *("ship_limit", "points", "map", "theaters", "stockpile", "enemy_ships"),
)
_TYPES = {kind.name: kind for kind in SHIP_TYPES}


def built_in_campaigns() -> list[Campaign]:
    return [read_campaign(data, name) for name, data in campaign_files()]


def read_campaign(data: bytes, file_name: str) -> Campaign:
    """Raises CampaignError, naming the ship or field, for any fault."""
    fields = Fields(_parse(data, file_name), file_name)
    if (version := fields.whole_number("version", 1, 9999)) > VERSION:
        fields.fail(f"version {version} needs a later release; this one reads version {VERSION}")
    fields.allow_only(_CAMPAIGN_FIELDS)
    theaters = _theaters(fields)
    campaign = Campaign(
        name=fields.text("name", LONGEST_CAMPAIGN_NAME),
        briefing=fields.text("briefing", LONGEST_BRIEFING) if "briefing" in fields else "",
        navy_names=(
            fields.text("player", LONGEST_NAVY_NAME) if "player" in fields else "Your navy",
            fields.text("enemy", LONGEST_NAVY_NAME) if "enemy" in fields else "The enemy",
        ),
        target=fields.whole_number("target", 1, HIGHEST_TARGET),
        initiative=fields.chance("initiative"),
        ship_limit=fields.whole_number("ship_limit", 1, LARGEST_NAVY),
        points=fields.whole_number("points", 1, MOST_POINTS),
        theaters=theaters,
        stockpile=_ships(fields, "stockpile", LARGEST_STOCKPILE, theaters),
        enemy_ships=_ships(fields, "enemy_ships", LARGEST_NAVY, theaters),
        map=_map(fields, theaters) if "map" in fields else _open_sea(len(theaters)),
    )
    if all(ship.price > campaign.points for ship in campaign.stockpile):
        fields.fail(f"points is {campaign.points}, which buys no ship in the stockpile")
    return campaign


def _parse(data: bytes, file_name: str) -> dict[str, object]:
    if len(data) > MOST_BYTES:
        raise CampaignError(f"{file_name}: a campaign file has at most {MOST_BYTES:,} bytes")
    lines = [line.rstrip() for line in toml_text.decode(data).split("\n")]
    text = "\n".join(lines)
    try:
        return toml_text.parse(text)
    except toml_text.TomlError as error:
        with suppress(toml_text.TomlError):
            return toml_text.parse(text.translate(TYPOGRAPHY))
        # The line itself names the ship or field.
        where = re.search(r"at line (\d+)", str(error))
        line = f": {quoted(lines[int(where[1]) - 1].strip())}" if where else ""
        raise CampaignError(f"{file_name}: {error}{line}") from None


def _theaters(campaign: Fields) -> tuple[Theater, ...]:
    theaters = []
    for name, fields in campaign.tables("theaters", MOST_THEATERS, LONGEST_THEATER_NAME):
        fields.allow_only(("name", "largest_fleet"))
        theaters.append(Theater(name, fields.whole_number("largest_fleet", 1, LARGEST_FLEET)))
    return tuple(theaters)


def _ships(
    campaign: Fields, key: str, most: int, theaters: tuple[Theater, ...]
) -> tuple[Ship, ...]:
    theater_names = [theater.name for theater in theaters]
    ships = []
    for name, fields in campaign.tables(key, most, LONGEST_SHIP_NAME):
        fields.allow_only(("name", "type", "attack", "defence", "theater"))
        kind = _TYPES[fields.choice("type", _TYPES)]
        # A submarine's shots depend on the enemy's fleet, so it needs no attack factor.
        unarmed = kind is SUBMARINE and "attack" not in fields
        attack = 1 if unarmed else fields.whole_number("attack", 1, MOST_ATTACK)
        defence = fields.whole_number("defence", 1, MOST_DEFENCE)
        only_in = fields.choice("theater", theater_names) if "theater" in fields else None
        ships.append(Ship(name, kind, attack, defence, only_in))
    return tuple(ships)


def _map(fields: Fields, theaters: tuple[Theater, ...]) -> tuple[str, ...]:
    rows = fields.lines("map")
    if len(rows) > MAP_ROWS:
        fields.fail(f"map has {len(rows)} rows, and the most is {MAP_ROWS}")
    for number, row in enumerate(rows, 1):
        if len(row) > MAP_COLUMNS:
            fields.fail(f"map row {number} has {len(row)} columns, and the most is {MAP_COLUMNS}")
    for number, theater in enumerate(theaters, 1):
        if (count := "".join(rows).count(str(number))) != 1:
            fields.fail(f"map needs one digit {number} to mark {theater.name}, and has {count}")
    return tuple(row.replace("#", "█") for row in rows)


def _open_sea(theaters: int) -> tuple[str, ...]:
    """The map of a campaign that has none: the theaters down a diagonal."""
    rows = [""] * MAP_ROWS
    for number in range(1, theaters + 1):
        column, row = (size * number // (theaters + 1) for size in (MAP_COLUMNS, MAP_ROWS))
        rows[row] = " " * column + str(number)
    return tuple(rows)
