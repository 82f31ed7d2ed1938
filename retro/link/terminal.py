"""Shows the game to a person at a terminal, in lines of at most 40 columns."""

import re
import textwrap
from collections import deque
from collections.abc import Callable

from retro.link import guest
from retro.link.diagram import diagram
from retro.link.guest import Guest
from retro.link.lines import LONGEST_LINE, NEWLINE, Line, plain_ascii
from retro.link.table import Table
from retro.xiangqi import Side

COLUMNS = 39
OUTPUT_LIMIT = 2048
REMEMBERED_LINES = 128
# A diagram waits for someone who is typing, and echo for a line that throws our words back.
PAUSE_SECONDS = 2.0
EXAMPLES = {Side.RED: "H3E3 or C2H5", Side.BLUE: "H8E8 or C8H5"}

HELP = """\
To move, type two points, as {example}.
BOARD   shows the board
MOVES   lists your legal moves
RULES   tells how the pieces move
UNDO    takes back your last move
DRAW    offers a draw
RESIGN  gives up
NEW     starts another game
LEVEL n sets the computer, 0 to 8
ANSI    colour on; PLAIN, colour off
QUIET   stops or starts the diagrams
ECHO    stops or starts the echo
Anything else is chat, as is SAY text."""
RULES = """\
Trap the other King to win.
K King: one step, inside the palace (files D-F, three ranks). Kings may not face each other.
G Counsellor: one diagonal step, inside the palace.
M Minister: two diagonal steps, never over a piece or the river.
N Knight: one straight, one diagonal. A piece on the first step blocks it.
R Rook: any distance, straight.
C Cannon: as a rook, but captures by leaping exactly one piece.
P Pawn: one step forward, or sideways once over the river."""


class Terminal:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._output = bytearray()
        self._diagram: deque[str] = deque()
        self._own_lines: deque[str] = deque(maxlen=REMEMBERED_LINES)
        self._typed = ""
        self._on_row = ""
        self._since_input = 0.0
        self._mirrored = False
        self._echoes = self._draws = True
        self._colour = False
        self.guest = Guest(table, self)
        self._welcome()

    @property
    def drained(self) -> bool:
        return not self._output

    def tick(self, seconds: float) -> None:
        self._since_input += seconds
        self._mirrored &= self._since_input < PAUSE_SECONDS

    def next_line(self) -> bytes:
        typing = self._typed and self._since_input < PAUSE_SECONDS
        if not self._output and self._diagram and not typing:
            self._print(self._diagram.popleft())
        elif not self._output:
            self._echo()
        end = self._output.find(b"\n") + 1 or len(self._output)
        line = bytes(self._output[:end])
        del self._output[:end]
        return line

    def typing(self, partial: str) -> None:
        self._typed, self._since_input = partial, 0.0
        self._echo()

    def take(self, line: Line) -> None:
        text = line.text.strip()
        if self._on_row or (self._echoes and not self._mirrored and not self._is_full):
            self._output += NEWLINE
        self._typed = self._on_row = ""
        self._since_input = 0.0
        if text in self._own_lines:
            self._mirrored = True
        elif text:
            self._mirrored = False
            self._act_on(text, line.noise)
        elif not (self._output[len(NEWLINE) :] or self._diagram or self._mirrored):
            self.show_text(f"{self._status()}\nBOARD shows the board; HELP, the rest.")

    def show_chat(self, text: str) -> None:
        # Each row is marked, so that none can be taken for a result code or for our own words.
        harmless = re.sub(r"\+(?=\+)", "+ ", plain_ascii(text)).replace("#CHESS2", "# CHESS2")
        name = f"{self._table.side.title} says: "
        for row in textwrap.wrap(harmless, COLUMNS, initial_indent=name, subsequent_indent="> "):
            self._print(row)

    def show_text(self, text: str) -> None:
        if self._is_full:
            return
        for paragraph in plain_ascii(text).splitlines():
            for row in textwrap.wrap(paragraph, COLUMNS, subsequent_indent="  "):
                self._print(row)

    def show_move(self) -> None:
        table = self._table
        self._diagram.clear()
        self.show_text(guest.describe_last_move(table.game))
        outcome = table.outcome()
        if outcome is not None:
            self.show_text(str(outcome))
        if outcome is not None or table.game.position.turn is not table.side:
            self.show_board()

    def show_board(self) -> None:
        if self._draws:
            self._draw()
        else:
            self.show_text(self._status())

    def _welcome(self) -> None:
        side = self._table.side.other
        opponent = "the computer" if self._table.computer_plays else "a person"
        case = "CAPITALS" if side is Side.RED else "small letters"
        self._output += NEWLINE
        self.show_text(
            f"CHESS2: xiangqi, or Chinese chess.\nYou play {side.title}, in {case}, against "
            f"{opponent}.\nType a move, as {EXAMPLES[side]}, or HELP."
        )
        self._draw()

    def _act_on(self, text: str, noise: int) -> None:
        word = text.upper()
        if noise >= LONGEST_LINE:
            self.show_text(f"That line is over {LONGEST_LINE} characters.")
        elif noise * 4 > len(text):
            self.show_text("That line was garbled.")
        elif not noise and word in _COMMANDS:
            _COMMANDS[word](self)
        elif noise or not self.guest.obey(text):
            self.guest.chat(text[4:] if word.startswith("SAY ") else text)
            self.show_text("(Sent as chat. HELP lists commands.)")

    def _status(self) -> str:
        table = self._table
        position = table.game.position
        if outcome := table.outcome():
            return f"{outcome} Type NEW for another game."
        if position.turn is table.side:
            return f"Waiting for {table.side.title}."
        return f"{'Check! ' if position.in_check() else ''}Your move, {position.turn.title}."

    def _draw(self) -> None:
        rows = diagram(self._table.game, self._table.side.other, self._colour)
        self._diagram = deque([*rows, *textwrap.wrap(self._status(), COLUMNS)])

    def _help(self) -> None:
        self.show_text(HELP.format(example=EXAMPLES[self._table.side.other][:4]))

    def _rules(self) -> None:
        self.show_text(RULES)

    def _list_moves(self) -> None:
        table = self._table
        if table.outcome() is not None or table.game.position.turn is table.side:
            self.show_text(self._status())
            return
        moves = (f"{origin.name}-{target.name}" for origin, target in table.game.legal_moves())
        text = f"Legal: {' '.join(sorted(moves))}"
        for row in textwrap.wrap(text, COLUMNS, subsequent_indent="> ", break_on_hyphens=False):
            self._print(row)

    def _set_colour(self, colour: bool) -> None:
        self._colour = colour
        self._draw()

    def _switch_diagrams(self) -> None:
        self._draws = not self._draws
        self._diagram.clear()
        self.show_text(f"Diagrams are {'on' if self._draws else 'off. BOARD shows one'}.")

    def _switch_echo(self) -> None:
        self._echoes = not self._echoes
        self.show_text(f"Echo is {'on' if self._echoes else 'off'}.")

    @property
    def _is_full(self) -> bool:
        return len(self._output) >= OUTPUT_LIMIT

    def _echo(self) -> None:
        """Brings the far screen's last row into line with what has been typed."""
        if self._mirrored or self._is_full or not self._echoes:
            return
        # An echoed + could put the modem at this end into its command state.
        wanted = plain_ascii(self._typed).replace("+", "")
        if len(self._typed) < LONGEST_LINE:
            kept = len(self._on_row)
            while not wanted.startswith(self._on_row[:kept]):
                kept -= 1
            self._output += b"\b \b" * (len(self._on_row) - kept) + wanted[kept:].encode()
            self._on_row = wanted

    def _print(self, row: str) -> None:
        if self._is_full:
            return
        if self._on_row:
            self._output += NEWLINE
            self._on_row = ""
        self._output += row.encode() + NEWLINE
        self._own_lines.append(re.sub(r"\x1b\[[0-9;]*m", "", row).strip())


_COMMANDS: dict[str, Callable[[Terminal], None]] = {
    "HELP": Terminal._help,
    "?": Terminal._help,
    "BOARD": Terminal._draw,
    "MOVES": Terminal._list_moves,
    "RULES": Terminal._rules,
    "ANSI": lambda terminal: terminal._set_colour(True),
    "PLAIN": lambda terminal: terminal._set_colour(False),
    "QUIET": Terminal._switch_diagrams,
    "ECHO": Terminal._switch_echo,
}


def is_command(text: str) -> bool:
    word = " ".join(text.upper().split())
    return word in _COMMANDS or guest.is_command(word)
