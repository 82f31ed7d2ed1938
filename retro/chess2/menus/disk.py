"""The DISK menu."""

from functools import partial
from pathlib import Path

from retro.chess2 import save_format
from retro.chess2.editor.screen import set_up_board
from retro.chess2.match import Match
from retro.chess2.session import Session
from retro.chess2.shelf import Listing
from retro.machine.services import DiskError
from retro.ui import dialogs
from retro.ui.list_box import TALL_ROW_HEIGHT
from retro.ui.menus import Menu, Option
from retro.xiangqi import Game


def disk_menu(session: Session) -> Menu:
    return Menu(
        "DISK",
        [
            Option("Load Game", partial(load_game, session), "L"),
            Option("Save Game", partial(save_game, session), "S"),
            Option("New Game", partial(new_game, session), "N"),
            Option("Set Up Board", partial(set_up_board, session), "U"),
            Option("Quit", partial(quit_game, session), "Q"),
        ],
    )


async def _choose(session: Session, title: str, listings: list[Listing]) -> Listing | None:
    rows = [f"{listing.title}\t{listing.detail}" for listing in listings]
    index = await dialogs.choose(session.desktop, title, rows, row_height=TALL_ROW_HEIGHT)
    return None if index is None else listings[index]


async def load_game(session: Session) -> None:
    session.keeper.flush()
    listings = session.keeper.shelf.loadable(session.keeper.seat)
    if not listings:
        await dialogs.tell(session.desktop, "Load Game", "There are no saved games yet.")
    elif listing := await _choose(session, "Load Game", listings):
        await load_from(session, listing.path)


async def load_from(session: Session, path: Path) -> None:
    try:
        saved = session.keeper.shelf.load(path)
    except DiskError as error:
        await dialogs.tell(session.desktop, "Load Game", f"{error}.")
        return
    if await session.may_drop("Load Game"):
        session.resume(saved)


async def save_game(session: Session) -> None:
    desktop, shelf = session.desktop, session.keeper.shelf
    slot = await _choose(session, "Save Game", shelf.slots())
    if slot is None:
        return
    try:
        seen = shelf.contents(slot.path)
        question = f"Replace this save?\n{slot.title} ({slot.detail or 'just made'})"
        if seen is not None and not await dialogs.confirm(desktop, "Save Game", question):
            return
        name = await dialogs.prompt(desktop, "Save Game", "Name the game:", save_format.NAME_LIMIT)
        if name is None:
            return
        question = "Another window has just saved into this slot. Replace that save?"
        if shelf.contents(slot.path) != seen and not await dialogs.confirm(
            desktop, "Save Game", question
        ):
            return
        name = name.strip() or "Untitled"
        shelf.disk.write(slot.path, save_format.encode(session.saved(name)))
    except DiskError as error:
        await dialogs.tell(desktop, "Save Game", f"{error}. The game was not saved.")
        return
    session.match.unsaved = False
    session.notice.say(f"Saved: {name}")


async def new_game(session: Session) -> None:
    if await session.may_drop("New Game"):
        session.replace(Match(Game(rules=session.settings.rules)))


async def quit_game(session: Session) -> None:
    session.keeper.flush()
    question = f"{session.keeper.failure}. Quit, and lose this game?"
    at_risk = session.keeper.failure is not None and session.match.unsaved
    session.quitting = not at_risk or await dialogs.confirm(session.desktop, "Quit", question)
