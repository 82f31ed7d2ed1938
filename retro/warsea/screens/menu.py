"""The campaign menu."""

from collections.abc import Sequence

from retro.machine.events import ARROWS, Key, KeyPress
from retro.ui.line_editor import LineEditor
from retro.warsea.model.campaign import Campaign
from retro.warsea.model.ships import BATTLESHIP, Side
from retro.warsea.screens import style
from retro.warsea.screens.chart import chart_at, draw_chart
from retro.warsea.screens.console import MESSAGE_LINE, Console
from retro.warsea.screens.seascape import Seascape
from videomodes import Colour, Rect

_BANNER = Rect(0, 1, 80, 6)
_LIST = Rect(0, 7, 28, 16)
_CHART = chart_at(28, 8)
_HINTS = {"↑↓": "or a number: pick a campaign", "Enter": "begin", "Esc": "leave the game"}
_PROMPT = "Which campaign?"
_LONGEST_ENTRY = 20
_TICKS_A_WAVE = 24


class Menu:
    """Remembers how each campaign last ended in this sitting."""

    def __init__(self, console: Console, campaigns: Sequence[Campaign], first: int) -> None:
        self._console = console
        self._campaigns = campaigns
        self._entry = LineEditor(_LONGEST_ENTRY, str(first + 1) if first else "")
        self.outcomes: dict[Campaign, str] = {}

    async def choose(self) -> Campaign | None:
        """None if the player leaves the game."""
        while True:
            self._draw()
            press = await self._console.machine.input.within(_TICKS_A_WAVE)
            if not isinstance(press, KeyPress):
                continue
            if press.key is Key.ENTER:
                chosen = self._campaigns[self._index]
                self._entry = LineEditor(_LONGEST_ENTRY)
                self._console.play("select")
                return chosen
            if press.key is Key.ESC and await self._console.confirm("Leave the game?"):
                return None
            if press.key in (Key.UP, Key.DOWN):
                index = (self._index + ARROWS[press.key][1]) % len(self._campaigns)
                self._entry = LineEditor(_LONGEST_ENTRY, str(index + 1))
            else:
                self._entry.handle(press)

    @property
    def _index(self) -> int:
        """Any entry but a campaign's number picks the first."""
        typed = self._entry.text.strip()
        number = int(typed) if typed.isdecimal() else 0
        return number - 1 if 1 <= number <= len(self._campaigns) else 0

    def _draw(self) -> None:
        console, screen = self._console, self._console.screen
        console.begin("WAR ON THE SEA", "Naval campaigns of the Second World War", _HINTS)
        sea = Seascape(screen, _BANNER)
        sea.clear(swell=console.machine.scheduler.now // _TICKS_A_WAVE)
        sea.ship(BATTLESHIP, Side.PLAYER, sea.berths[Side.PLAYER])
        sea.headline("WAR ON THE SEA", 52, 1, Colour.YELLOW)
        inside = console.panel(_LIST, "Campaigns")
        for index, campaign in enumerate(self._campaigns):
            y = inside.y + 1 + 2 * index
            pointed = index == self._index
            row = f"{'►' if pointed else ' '}{index + 1} {campaign.name}".ljust(inside.width)
            screen.write(inside.x, y, row, style.POINTED if pointed else style.BRIGHT)
            screen.write(inside.x + 3, y + 1, self.outcomes.get(campaign, ""), style.FRAME)
        campaign = self._campaigns[self._index]
        caption = " against ".join(campaign.navy_names).center(_CHART.width)
        screen.write(_CHART.x, _CHART.y - 1, caption, style.HEADING)
        draw_chart(screen, _CHART, campaign)
        console.say(_PROMPT)
        column = len(_PROMPT) + 2
        screen.write(column, MESSAGE_LINE.y, self._entry.text, style.BRIGHT)
        screen.cursor = column + self._entry.caret, MESSAGE_LINE.y
