"""The graphics and monitor pages, and their preview."""

from collections.abc import Sequence
from itertools import pairwise

from retro.machine.events import Button, ButtonPress, Event, Key, KeyPress
from retro.ui.pointer import ARROW
from setup_tool.choice_page import ChoicePage
from setup_tool.console import SPACE, Command, PushButton
from setup_tool.pages import GRAPHICS, MONITOR, Page
from setup_tool.sampler import draw_sampler
from videomodes import SCREEN, Ink, Rect

_KEYS = (
    ("Left, Right: adapter", KeyPress(Key.RIGHT)),
    ("Up, Down: monitor", KeyPress(Key.DOWN)),
    ("S: scanlines", KeyPress.typing("s")),
    ("Esc: back", KeyPress(Key.ESC)),
)
_KEY_EDGES = (0, 100, 194, 266, SCREEN.width)
_KEY_BOXES = [Rect(left, 190, right - left, 10) for left, right in pairwise(_KEY_EDGES)]
_TURNS = {
    Key.LEFT: (GRAPHICS, -1),
    Key.RIGHT: (GRAPHICS, 1),
    Key.UP: (MONITOR, -1),
    Key.DOWN: (MONITOR, 1),
}


class DisplayPage(ChoicePage):
    buttons: Sequence[PushButton] = (PushButton(SPACE, "Preview"),)

    async def handle(self, command: Command) -> None:
        if command == SPACE:
            await self._preview()
        else:
            await super().handle(command)

    async def _preview(self) -> None:
        draft = self._draft
        draft.try_out("video", "monitor", "scanlines")
        while True:
            self._draw_preview()
            press = await self._read_in_preview()
            if press.key in _TURNS:
                self._turn(*_TURNS[press.key])
            elif press.char.lower() == "s":
                draft.change(scanlines=not draft.profile.scanlines)
            else:
                break
        self._console.machine.video.text_mode()

    def _turn(self, page: Page, step: int) -> None:
        values = [option.value for option in page.options]
        place = values.index(getattr(self._draft.profile, page.setting))
        self._draft.change(**{page.setting: values[(place + step) % len(values)]})

    def _draw_preview(self) -> None:
        machine, profile = self._console.machine, self._draft.profile
        video = machine.video
        caption = f"{GRAPHICS.summary(profile)}, {profile.monitor} monitor"
        draw_sampler(video, machine.monitor, caption + ", scanlines" * profile.scanlines)
        for (label, _), place in zip(_KEYS, _KEY_BOXES, strict=True):
            video.canvas.fill(place, Ink.STATUS)
            video.canvas.centred_text(place.moved(0, 1), label, Ink.STATUS_HINT)

    async def _read_in_preview(self) -> KeyPress:
        machine = self._console.machine
        while (press := _as_key(await machine.input.event())) is None:
            machine.video.show_pointer(ARROW, machine.input.mouse.x, machine.input.mouse.y)
        return press


def _as_key(event: Event) -> KeyPress | None:
    match event:
        case KeyPress():
            return event
        case ButtonPress(button, x, y):
            for (_, press), place in zip(_KEYS, _KEY_BOXES, strict=True):
                if button is Button.LEFT and place.contains(x, y):
                    return press
            return KeyPress(Key.ESC)
    return None
