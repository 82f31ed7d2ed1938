"""The screen on which a lesson or a puzzle is played. The game in progress is left as it is."""

from dataclasses import replace

from retro.chess2.board import BoardDisplay
from retro.chess2.flat.diagram import Diagram
from retro.chess2.manual.exercise import Exercise
from retro.chess2.manual.sheet import COLUMN, Sheet
from retro.chess2.picker import Picker
from retro.chess2.session import Session
from retro.chess2.view import Marks
from retro.machine.events import Event, Key, KeyPress
from retro.machine.scheduler import ticks, ticks_in, until
from retro.ui import dialogs
from retro.ui.panels import draw_lines, paginated
from retro.xiangqi import Move, Point, Position
from videomodes import Canvas, Ink

_SLIDE_TICKS = ticks_in(0.25)
_REPLY_TICKS = ticks_in(0.4)


class SmallView:
    """The manual's small board, as a view that a Picker can work on."""

    def __init__(self, session: Session, diagram: Diagram) -> None:
        self.rect = diagram.rect
        self._session = session
        self._diagram = diagram
        self._position = Position.start()
        self._marks = Marks()
        self._sliding: tuple[Point, int, int] | None = None

    def show(self, position: Position, flipped: bool) -> None:
        self._position, self._sliding = position, None
        self._session.desktop.invalidate(self.rect)

    def mark(self, marks: Marks) -> None:
        self._marks = marks
        self._session.desktop.invalidate(self.rect)

    def point_at(self, x: int, y: int) -> Point | None:
        return self._diagram.point_at(x, y)

    def centre_of(self, point: Point) -> tuple[int, int]:
        return self._diagram.cell(point).centre

    async def play(self, move: Move, fast: bool) -> None:
        (x, y), (to_x, to_y) = map(self.centre_of, move)
        for tick in range(1, _SLIDE_TICKS + 1):
            across, down = (to_x - x) * tick // _SLIDE_TICKS, (to_y - y) * tick // _SLIDE_TICKS
            self._sliding = move.origin, x + across, y + down
            self._session.desktop.invalidate(self.rect)
            await ticks()
        captures = self._position.piece_at(move.target) is not None
        self._session.soundtrack.effect("capture" if captures else "move")

    async def finale(self, fast: bool) -> None:
        """The text beside the board tells of the mate."""

    async def idle(self) -> None:
        """Discs keep still."""

    def draw(self, canvas: Canvas) -> None:
        pieces = dict(self._position.pieces)
        lifted = pieces.pop(self._sliding[0]) if self._sliding else None
        self._diagram.draw(canvas, pieces, self._marks)
        if lifted and self._sliding:
            self._diagram.discs.draw(canvas, lifted, *self._sliding[1:])


class Practice:
    def __init__(self, session: Session, exercise: Exercise, detail: str) -> None:
        self._session = session
        self._exercise = exercise
        self._sheet = Sheet(session, ("Hint", "Next ►", "Close"), self._paint)
        self._sheet.title, self._sheet.detail = exercise.lesson.title, detail
        self._board = BoardDisplay(session.desktop, session.soundtrack)
        self._board.view = SmallView(session, self._sheet.diagram())
        self._picker = Picker(self._board, self._refuse)
        self._text, self._remark = exercise.text, ""
        self._hint: Move | None = None

    async def run(self) -> bool:
        """Whether the player went on to the next one, rather than back to the list."""
        self._board.show(self._exercise.game.position)
        with self._session.lending(self._sheet):
            while True:
                self._show_state()
                event = await self._session.machine.input.within(1)
                choice = event and self._choice(event)
                if choice in ("Next ►", "Close"):
                    return choice != "Close"
                if event and not self._exercise.finished:
                    await self._work(event, wants_hint=choice == "Hint")

    def _choice(self, event: Event) -> str | None:
        key = event.key if isinstance(event, KeyPress) else None
        if dialogs.cancels(event) and (self._picker.picked is None or key is None):
            return "Close"
        if key is Key.PGDN or (key is Key.ENTER and self._exercise.finished):
            return "Next ►"
        return "Hint" if key is Key.TAB else self._sheet.buttons.pressed(event)

    async def _work(self, event: Event, wants_hint: bool) -> None:
        exercise = self._exercise
        if wants_hint:
            self._hint = exercise.hint
            self._say(f"Try {self._hint.origin.name} to {self._hint.target.name}.")
        elif move := self._picker.handle(event, exercise.game):
            if moves := exercise.attempt(move):
                await self._act_out(moves)
            elif exercise.is_puzzle:
                self._refuse("Blue can hold out longer after that. Try again.")
            else:
                self._refuse("That move is legal, but it is not the one. Try again.")

    async def _act_out(self, moves: list[Move]) -> None:
        self._hint = None
        self._board.mark(Marks())
        for index, move in enumerate(moves):
            await ticks(_REPLY_TICKS * index)
            self._board.play(move, fast=False)
            await until(lambda: not self._board.acting)
        self._text = self._exercise.text
        self._say("")
        if self._exercise.finished:
            self._session.soundtrack.effect("gong")

    def _refuse(self, reason: str) -> None:
        self._say(reason)
        self._session.soundtrack.effect("refuse")

    def _say(self, remark: str) -> None:
        self._remark = remark
        self._session.desktop.invalidate(self._sheet.rect)

    def _show_state(self) -> None:
        moves, finished = self._exercise.game.moves, self._exercise.finished
        marks = self._picker.marks(True, moves[-1] if moves else None, self._hint)
        self._board.mark(replace(marks, cursor=None) if finished else marks)
        if finished:
            self._session.status.show("Well done!", None, "", "Enter Next  Esc Close")
        else:
            point = self._picker.cursor.point
            piece = self._board.position.piece_at(point)
            name = f"{point.name}  {piece.side.title} {piece.kind.title}" if piece else point.name
            self._session.status.show(name, None, "", "Tab Hint  PgDn Next  Esc Close")

    def _paint(self, canvas: Canvas) -> None:
        self._board.draw(canvas)
        y = draw_lines(canvas, COLUMN.x, COLUMN.y, paginated(self._text, COLUMN)[0])
        draw_lines(canvas, COLUMN.x, y + 6, paginated(self._remark, COLUMN)[0], Ink.HEADING)
