"""The briefing, and the lists of each side's ships."""

import textwrap
from collections.abc import Sequence

from retro.warsea.model.campaign import TURNS, Campaign
from retro.warsea.model.ships import SUBMARINE, Side, Vessel
from retro.warsea.screens import phrases, style
from retro.warsea.screens.chart import chart_at, draw_chart
from retro.warsea.screens.console import BODY, GO_ON, Console
from videomodes import Rect

_CHART = chart_at(0, 1)
_THEATERS = Rect(52, 1, 28, 9)
_TERMS = Rect(52, 10, 28, 6)
_SITUATION = Rect(0, 16, 80, 7)
_SHIPS_A_PAGE = 18


async def brief(console: Console, campaign: Campaign, enemies: Sequence[Vessel] = ()) -> None:
    """`enemies` are given once the war is on, to show which have been lost."""
    console.begin(f"BRIEFING: {campaign.name}", "", GO_ON)
    draw_chart(console.screen, _CHART, campaign)
    _draw_theaters(console, campaign)
    _draw_terms(console, campaign)
    inside = console.panel(_SITUATION, "Situation").inset(1, 0)
    ours, theirs = campaign.navy_names
    story = campaign.briefing or f"{ours} against {theirs}."
    for y, line in enumerate(textwrap.wrap(story, inside.width, max_lines=inside.height)):
        console.screen.write(inside.x, inside.y + y, line, style.BRIGHT)
    console.say(
        f"Each battle won is a point. Be first to {campaign.target} within {TURNS} turns to win."
    )
    await console.key()
    enemies = enemies or [Vessel(ship, Side.ENEMY) for ship in campaign.enemy_ships]
    await list_ships(console, "BRIEFING: The enemy's ships", theirs, enemies)


def _draw_theaters(console: Console, campaign: Campaign) -> None:
    inside = console.panel(_THEATERS, "Theaters")
    console.screen.write(inside.x, inside.y, f"{'Largest fleet':>25}", style.HEADING)
    for number, theater in enumerate(campaign.theaters, 1):
        row = f" {number} {theater.name:19}{theater.largest_fleet:3}"
        console.screen.write(inside.x, inside.y + number, row, style.BRIGHT)


def _draw_terms(console: Console, campaign: Campaign) -> None:
    inside = console.panel(_TERMS, campaign.navy_names[Side.PLAYER])
    terms = {
        "Most ships": campaign.ship_limit,
        "Points to spend": campaign.points,
        "You fire first": f"{campaign.initiative:.0%}",
        "Target score": campaign.target,
    }
    for y, (name, value) in enumerate(terms.items(), inside.y):
        console.screen.write(inside.x + 1, y, name, style.TEXT)
        console.screen.write(inside.right - 5, y, f"{value:>4}", style.BRIGHT)


async def list_ships(console: Console, title: str, navy: str, vessels: Sequence[Vessel]) -> None:
    starts = range(0, len(vessels), _SHIPS_A_PAGE)
    for page, start in enumerate(starts, 1):
        console.begin(title, f"Page {page} of {len(starts)}" if len(starts) > 1 else "", GO_ON)
        inside = console.panel(BODY, f"{navy}: {phrases.count(len(vessels), 'ship')}")
        heading = _row("Name", "Type", "Theater limit", "Attack", "Defence")
        console.screen.write(inside.x, inside.y, heading, style.HEADING)
        shown = vessels[start : start + _SHIPS_A_PAGE]
        for y, vessel in enumerate(shown, inside.y + 1):
            ship = vessel.ship
            limit = ship.only_in or "-"
            row = _row(ship.name, ship.type.name, limit, phrases.attack(ship), str(ship.defence))
            if vessel.in_game:
                console.screen.write(inside.x, y, row, style.BRIGHT)
            else:
                end = console.screen.write(inside.x, y, row, style.FADED)
                console.screen.write(end + 3, y, phrases.FATES[vessel.status], style.NOTICE)
        if any(vessel.ship.type is SUBMARINE for vessel in shown):
            note = "* A submarine has one shot for each surface ship, in the first round only."
            console.screen.write(inside.x + 2, inside.bottom - 1, note, style.FRAME)
        console.say("Attack is a ship's shots a round. Defence is the damage that sinks it.")
        await console.key()


def _row(name: str, kind: str, limit: str, attack: str, defence: str) -> str:
    return f"  {name:18}{kind:13}{limit:19}{attack:>6}{defence:>10}"
