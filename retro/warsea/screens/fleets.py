"""Both sides' fleets, shown once the orders are given."""

from retro.warsea.model.campaign import Theater
from retro.warsea.model.ships import SIDES
from retro.warsea.model.war import War
from retro.warsea.screens import phrases, style
from retro.warsea.screens.console import BODY, GO_ON, Console

_SIDE_COLUMNS = (0, 41)
_DIVIDER = 39
_SHIP_WIDTH = 20
_SHIPS_A_ROW = 2


async def show_fleets(console: Console, war: War) -> None:
    pages = _pages(war)
    for number, theaters in enumerate(pages, 1):
        console.begin(f"FLEETS: {war.campaign.name}", phrases.standing(war), GO_ON)
        for side in SIDES:
            name = war.campaign.navy_names[side].center(_DIVIDER)
            console.screen.write(_SIDE_COLUMNS[side], BODY.y, name, style.BY_SIDE[side])
        spare = BODY.height - 1 - sum(_height(war, theater) for theater in theaters)
        y = BODY.y + 1
        for theater in theaters:
            height = _height(war, theater) + min(1, spare // len(theaters))
            _draw_theater(console, war, theater, y, height)
            y += height
        last = number == len(pages)
        console.say("The fleets have sailed. To battle!" if last else "More theaters follow.")
        await console.key()


def _height(war: War, theater: Theater) -> int:
    most = max(1, *(len(orders.fleet(theater)) for orders in war.deployments))
    return 1 + -(-most // _SHIPS_A_ROW)


def _pages(war: War) -> list[list[Theater]]:
    pages: list[list[Theater]] = [[]]
    for theater in war.campaign.theaters:
        if sum(_height(war, placed) for placed in [*pages[-1], theater]) >= BODY.height:
            pages.append([])
        pages[-1].append(theater)
    return pages


def _draw_theater(console: Console, war: War, theater: Theater, top: int, height: int) -> None:
    screen = console.screen
    screen.write(0, top, "─" * BODY.width, style.FRAME)
    name = f" {theater.name} "
    screen.write(_DIVIDER - len(name) // 2, top, name, style.HEADING)
    for y in range(top + 1, top + height):
        screen.write(_DIVIDER, y, "│", style.FRAME)
    for side in SIDES:
        fleet = war.deployments[side].fleet(theater)
        if not fleet:
            screen.write(_SIDE_COLUMNS[side] + 4, top + 1, "No ships", style.FRAME)
        for berth, vessel in enumerate(fleet):
            row, column = divmod(berth, _SHIPS_A_ROW)
            x, y = _SIDE_COLUMNS[side] + column * _SHIP_WIDTH, top + 1 + row
            x = screen.write(x, y, phrases.short_type(vessel.ship), style.BY_SIDE[side])
            screen.write(x + 1, y, vessel.ship.name, style.BRIGHT)
