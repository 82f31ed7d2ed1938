"""What every screen shares: the title bar, the message line, the key hints and Esc."""

import math
from collections.abc import Sequence

from retro.machine.events import Key, KeyPress
from retro.machine.machine import Machine
from retro.machine.scheduler import ticks
from retro.ui.text_widgets import DOUBLE, SINGLE, box, centre, popup
from retro.warsea.screens import style
from videomodes import Rect

TITLE_BAR = Rect(0, 0, 80, 1)
BODY = Rect(0, 1, 80, 22)
MESSAGE_LINE = Rect(0, 23, 80, 1)
HINT_BAR = Rect(0, 24, 80, 1)

# Many keyboards of today have no End.
_OTHER_KEYS = {Key.F10: KeyPress(Key.END), Key.F1: KeyPress(char="?")}
GO_ON = {"Enter": "go on", "Esc": "abandon the campaign"}


class AbandonedError(Exception):
    """The player has confirmed that the campaign is to be given up."""


class Console:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.screen = machine.video.text_mode()
        self._refusal = ""

    def begin(self, title: str, standing: str, hints: dict[str, str]) -> None:
        """Clears the screen, and draws the bars above and below."""
        self.screen.clear(style.TEXT)
        self.screen.fill(TITLE_BAR, style.BAR)
        self.screen.write(1, TITLE_BAR.y, title, style.BAR)
        self.screen.write(TITLE_BAR.right - 1 - len(standing), TITLE_BAR.y, standing, style.BAR)
        self.hint(hints)

    def hint(self, hints: dict[str, str]) -> None:
        self.screen.fill(HINT_BAR, style.HINT)
        column = 1
        for key, action in hints.items():
            column = self.screen.write(column, HINT_BAR.y, key, style.HINT_KEY)
            column = self.screen.write(column, HINT_BAR.y, f" {action}", style.HINT) + 2

    def panel(self, rect: Rect, title: str, active: bool = False) -> Rect:
        """Draws a frame, and returns the space inside it."""
        box(self.screen, rect, style.FRAME, lines=DOUBLE if active else SINGLE)
        if title:
            self.screen.write(rect.x + 1, rect.y, f" {title} ", style.BRIGHT)
        return rect.inset(1, 1)

    def gauge(self, rect: Rect, name: str, value: int, whole: int, colours: int) -> None:
        """Two rows: a name with its value, and a bar."""
        self.screen.write(rect.x, rect.y, f"{name:{rect.width - 3}}{value:3}", style.BRIGHT)
        self.screen.write(rect.x, rect.y + 1, "·" * rect.width, style.FADED)
        filled = math.ceil(rect.width * min(1, value / whole))
        self.screen.write(rect.x, rect.y + 1, "■" * filled, colours)

    def say(self, message: str) -> None:
        """Fills the message line. A refusal takes its place until the next key."""
        colours = style.ALARM if self._refusal else style.NOTICE
        self.screen.fill(MESSAGE_LINE, colours)
        self.screen.write(1, MESSAGE_LINE.y, self._refusal or message, colours)

    def refuse(self, reason: object) -> None:
        self._refusal = str(reason)
        self.play("refuse")

    def play(self, effect: str) -> None:
        self.machine.sound.play_effect(effect)

    async def key(self) -> KeyPress:
        """The next key, with letters in capitals. Raises AbandonedError after Esc and Y."""
        while (press := await self.machine.input.key()).key is Key.ESC:
            await self._offer_to_abandon()
        self._refusal = ""
        return _OTHER_KEYS.get(press.key, KeyPress(press.key, press.char.upper()))

    async def pause(self, limit: int) -> KeyPress | None:
        """Lets ticks pass, unless a key other than Esc comes first."""
        for _ in range(limit):
            while event := self.machine.input.poll():
                if isinstance(event, KeyPress) and event.key is Key.ESC:
                    await self._offer_to_abandon()
                elif isinstance(event, KeyPress):
                    return event
            await ticks()
        return None

    async def tell(self, title: str, lines: Sequence[str]) -> None:
        with popup(self.screen, title, lines, style.POPUP) as rect:
            centre(self.screen, rect, rect.bottom - 1, " Any key ", style.POPUP)
            self.hint({"Any key": "close the window"})
            await self.machine.input.key()

    async def confirm(self, question: str) -> bool:
        with popup(self.screen, "", [f"{question} (Y/N)"], style.ALARM):
            self.hint({"Y": "yes", "Any other key": "no"})
            return (await self.machine.input.key()).char.upper() == "Y"

    async def _offer_to_abandon(self) -> None:
        if await self.confirm("Abandon this campaign?"):
            self._refusal = ""
            raise AbandonedError
