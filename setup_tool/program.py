"""SETUP from its first page to the saved profile."""

from dataclasses import replace

from retro.machine.events import Key, KeyPress
from retro.machine.machine import Machine
from retro.machine.profile import SAFE, Profile
from retro.machine.profile_file import load_profile, profile_path, save_profile
from retro.machine.services import DiskError
from setup_tool import pages, style
from setup_tool.appendix_view import show_appendix
from setup_tool.check_page import CheckPage
from setup_tool.choice_page import ChoicePage
from setup_tool.console import ENTER, ESC, Command, Console, Jump, PushButton, row_width
from setup_tool.display_page import DisplayPage
from setup_tool.draft import Draft
from setup_tool.frame import APPENDIX, BEST_CHOICE, QUIT, SAFE_CHOICE, draw_frame
from setup_tool.input_page import InputPage
from setup_tool.popups import choose, tell
from setup_tool.serial_page import SerialPage
from setup_tool.sound_page import SoundPage

_LEAVE = PushButton(ENTER, "Quit")
_STAY = PushButton(ESC, "Go back")
_GO_ON = PushButton(QUIT.press, "Go on without saving")
_BACK = PushButton(ENTER, "Go back")
_QUIT_KEYS = (QUIT.press, KeyPress(alt="Q"), KeyPress(alt="X"))


async def run_setup(machine: Machine) -> Profile | None:
    """The profile chosen, or None after Quit. The PC keeps the devices that it had before."""
    before = machine.profile
    # Whatever is chosen for the game, SETUP itself can always be worked by mouse.
    machine.install(replace(before, input="mouse"))
    machine.video.text_mode()
    chosen = await _Setup(machine).run()
    machine.sound.stop_tune()
    machine.install(before)
    machine.video.text_mode()
    machine.video.show_pointer(None)
    return chosen


class _Setup:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._console = console = Console(machine)
        self._unreadable: DiskError | None = None
        try:
            stored = load_profile(machine.disk)
        except DiskError as error:
            stored, self._unreadable = None, error
        self._draft = draft = Draft(machine, stored or Profile())
        self._check = CheckPage(console)
        self._pages: list[ChoicePage | CheckPage] = [
            DisplayPage(console, draft, pages.GRAPHICS),
            DisplayPage(console, draft, pages.MONITOR),
            SoundPage(console, draft),
            InputPage(console, draft),
            SerialPage(console, draft),
            self._check,
        ]
        self._number = 0

    @property
    def _page(self) -> ChoicePage | CheckPage:
        return self._pages[self._number]

    async def run(self) -> Profile | None:
        if self._unreadable is not None:
            self._draw()
            text = f"{self._unreadable}.\n\nSETUP starts afresh. If you save, it keeps a copy."
            await tell(self._console, "The profile cannot be used", text)
        while True:
            self._draw()
            command = await self._page.read()
            if command == ENTER and self._page is self._check:
                if self._check.submit() and await self._save():
                    return self._draft.profile
            elif command in _QUIT_KEYS or (command == ESC and self._number == 0):
                text = "Leave SETUP without saving?"
                if await choose(self._console, "Quit", text, _LEAVE, _STAY) is _LEAVE:
                    return None
            else:
                await self._handle(command)

    def _draw(self) -> None:
        console = self._console
        draw_frame(console, self._draft.profile, self._number)
        self._page.draw()
        console.buttons(style.BODY.x, style.BUTTON_ROW, self._page.buttons)
        onward = [
            PushButton(ESC, "Back" if self._number else "Quit"),
            PushButton(ENTER, "Save" if self._page is self._check else "Next"),
        ]
        console.buttons(style.BODY.right - row_width(onward) - 1, style.BUTTON_ROW, onward)

    async def _handle(self, command: Command) -> None:
        match command:
            case KeyPress(Key.ENTER | Key.TAB):
                self._turn_to((self._number + 1) % len(self._pages))
            case KeyPress(Key.ESC):
                self._turn_to(self._number - 1)
            case Jump(number):
                self._turn_to(number)
            case APPENDIX.press:
                asked = self._check.question if self._page is self._check else None
                await show_appendix(self._console, asked)
            case SAFE_CHOICE.press:
                self._draft.take_devices_of(SAFE)
            case BEST_CHOICE.press:
                self._draft.take_devices_of(Profile())
            case _:
                await self._page.handle(command)

    def _turn_to(self, number: int) -> None:
        self._number = number
        self._machine.sound.stop_tune()

    async def _save(self) -> bool:
        disk = self._machine.disk
        self._draw()
        try:
            copy = save_profile(disk, self._draft.profile)
        except DiskError as error:
            text = (
                f"{error}.\n\nYour choices are still here. Put that right and press Enter again, "
                "or set CHESS2_HOME to another folder and start again."
            )
            return await choose(self._console, "Not saved", text, _GO_ON, _BACK) is _GO_ON
        self._machine.sound.play_effect("message")
        text = f"That is right. Your choices are saved in\n{profile_path(disk)}"
        if copy is not None:
            text += f"\n\nThe profile that could not be used is kept as\n{copy}"
        await tell(self._console, "Saved", f"{text}\n\nTo change them, run chess2-setup.")
        return True
