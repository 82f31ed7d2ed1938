"""The manual check: one move from Appendix A."""

from collections.abc import Sequence

from retro.machine.events import KeyPress
from retro.ui.line_editor import LineEditor
from retro.ui.text_widgets import centre
from setup_tool import style
from setup_tool.console import Command, Console, PushButton
from setup_tool.frame import APPENDIX
from setup_tool.popups import draw_field
from setup_tool.question import questions
from videomodes import Rect
from videomodes.textscreen import CELLS

_ANSWER_WIDTH = 16
_LONGEST_ANSWER = 40
_RIBBON = Rect(0, style.BODY.y + 3, CELLS.width, 3)
_ANSWER_ROW = _RIBBON.bottom + 1


class CheckPage:
    buttons: Sequence[PushButton] = (APPENDIX._replace(label="Look it up"),)

    def __init__(self, console: Console) -> None:
        self._console = console
        self.question = console.machine.random.choice(questions())
        self._editor = LineEditor(_LONGEST_ANSWER)
        self._complaint = ""

    def draw(self) -> None:
        console, screen, body = self._console, self._console.screen, style.BODY
        screen.write(
            body.x, body.y, "Please type a move from Appendix A of the manual.", style.HEADING
        )
        screen.write(
            body.x, body.y + 1, "No manual at hand? Press F1 to read it here.", style.PANEL
        )
        screen.fill(_RIBBON, style.BANNER)
        screen.write(0, _RIBBON.y, "─" * _RIBBON.width, style.BANNER)
        screen.write(0, _RIBBON.bottom - 1, "─" * _RIBBON.width, style.BANNER)
        centre(screen, _RIBBON, _RIBBON.y + 1, str(self.question), style.BANNER_TEXT)
        field = CELLS.centred(_ANSWER_WIDTH, 1)._replace(y=_ANSWER_ROW)
        screen.write(field.x - 8, field.y, "Answer:", style.PANEL)
        draw_field(console, field, self._editor)
        centre(screen, CELLS, field.y + 1, self._complaint, style.WARNING)

    async def read(self) -> Command:
        return await self._console.read()

    async def handle(self, command: Command) -> None:
        if isinstance(command, KeyPress):
            self._editor.handle(command)

    def submit(self) -> bool:
        """Whether the answer is right. A wrong one brings another question."""
        machine = self._console.machine
        if self.question.accepts(self._editor.text):
            self._complaint = ""
            return True
        if self._editor.text.strip():
            others = [question for question in questions() if question != self.question]
            self.question = machine.random.choice(others)
            self._complaint = "That answer is wrong. Try this question instead."
            machine.sound.play_effect("refuse")
        else:
            self._complaint = "Type the move's four characters. F1 shows them."
        self._editor = LineEditor(_LONGEST_ANSWER)
        return False
