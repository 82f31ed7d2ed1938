"""Appendix A in a window, so that the manual check locks nobody out."""

from retro.machine.events import Key, KeyPress
from retro.ui.selection import Selection
from rom.appendix import DEDUCED, AppendixGame, appendix_games
from setup_tool import style
from setup_tool.console import ESC, Console, Pick, PushButton
from setup_tool.popups import window
from setup_tool.question import Question, title_of
from videomodes import Rect

_LIST_WIDTH = 29
_MOVES_A_COLUMN = 10
_COLUMN_WIDTH = 19
_NOTATION = (
    "A move is the piece, its file, Forward, Back or Horizontal, and then the steps or the new "
    f"file.\n\n{DEDUCED} marks a move that we deduced. It is never asked for."
)


async def show_appendix(console: Console, question: Question | None) -> None:
    """Opens at the move that is asked for, if one is."""
    games = appendix_games()
    selection = Selection(len(games), len(games), games.index(question.game) if question else 0)
    with window(console, "Appendix A: five famous games", 70, 18) as room:
        while True:
            console.forget_targets()
            console.screen.fill(room, style.PANEL)
            _draw_list(console, room, selection.index)
            _draw_game(console, room, games[selection.index], question)
            console.buttons(room.right - 12, room.bottom - 2, [PushButton(ESC, "Close")])
            match await console.read():
                case KeyPress(Key.ESC | Key.ENTER | Key.F1):
                    return
                case KeyPress(char=char) as press if char and question:
                    # The reader has begun to answer.
                    console.machine.input.put_back(press)
                    return
                case KeyPress() as press:
                    selection.handle(press)
                case Pick(row):
                    selection.select(row)


def _draw_list(console: Console, room: Rect, chosen: int) -> None:
    games = appendix_games()
    for index, game in enumerate(games):
        line = Rect(room.x, room.y + index, _LIST_WIDTH, 1)
        colours = style.CHOSEN if index == chosen else style.LIST
        console.screen.write(line.x, line.y, f" {title_of(game)}".ljust(line.width), colours)
        console.target(line, Pick(index))
    console.paragraph(Rect(room.x, room.y + len(games) + 1, _LIST_WIDTH, 9), _NOTATION)


def _draw_game(console: Console, room: Rect, game: AppendixGame, question: Question | None) -> None:
    screen, left = console.screen, room.x + _LIST_WIDTH + 3
    screen.write(left, room.y, f"{title_of(game)}, {game.year}", style.HEADING)
    for ply, move in enumerate(game.moves):
        group, line = divmod(ply // 2, _MOVES_A_COLUMN)
        column, row = left + group * _COLUMN_WIDTH, room.y + 3 + line
        screen.write(column + 5, room.y + 2, "Red", style.WARNING)
        screen.write(column + 11, room.y + 2, "Blue", style.HEADING)
        screen.write(column, row, f"{ply // 2 + 1:2}.", style.PANEL)
        asked = question == (game, ply)
        text = f"►{move}◄" if asked else f" {move}"
        screen.write(
            column + 4 + ply % 2 * 6, row, text, style.BANNER_TEXT if asked else style.PANEL
        )
    if game is not appendix_games()[-1]:
        screen.write(
            left, room.y + 4 + _MOVES_A_COLUMN, "Only this fragment survives.", style.PANEL
        )
    if question is not None:
        screen.write(room.x, room.bottom - 2, str(question), style.WARNING)
