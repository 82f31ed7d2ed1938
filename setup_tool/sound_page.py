"""The sound page, whose test plays each piece's tune in turn, and then the title theme."""

from itertools import cycle

from setup_tool.choice_page import ChoicePage
from setup_tool.console import LEFT, RIGHT, SPACE, Command, Console, PushButton
from setup_tool.draft import Draft
from setup_tool.pages import SOUND

_TUNES = ("knight", "king", "pawn", "counsellor", "cannon", "minister", "rook", "title")


class SoundPage(ChoicePage):
    buttons = (PushButton(SPACE, "Test"),)

    def __init__(self, console: Console, draft: Draft) -> None:
        super().__init__(console, draft, SOUND)
        self._machine = console.machine
        self._tunes = cycle(_TUNES)
        self._tune = ""

    async def read(self) -> Command:
        while (command := await self._console.read_within_tick()) is None:
            if self._tune and not self._machine.sound.tune_playing:
                self._tune = ""
                self.draw()
        return command

    async def handle(self, command: Command) -> None:
        board = self._machine.sound
        await super().handle(command)
        if command == SPACE:
            self._tune = next(self._tunes)
            self._draft.try_out("sound")
        if self._tune and (command == SPACE or self._machine.sound is not board):
            self._machine.sound.play_tune(self._tune)
        elif command in (LEFT, RIGHT) and not self._tune:
            self._machine.sound.play_effect("move")

    def _note(self) -> str:
        if not (self._tune and self._machine.sound.tune_playing):
            return ""
        if self._draft.profile.sound == "off":
            return "There is no board to play on."
        if self._tune == "title":
            return "♫ Playing the title theme"
        return f"♫ Playing the {self._tune.title()}'s tune"
