"""Writes the DOS client to a folder, for carrying to a real PC."""

from pathlib import Path

from retro.machine.events import KeyPress
from retro.machine.services import DiskError
from rom.dos_client import FILE_NAME, dos_client
from setup_tool.console import ENTER, Console, PushButton
from setup_tool.popups import ask_line, choose, tell

_REPLACE = PushButton(KeyPress.typing("r"), "Replace it")
_KEEP = PushButton(ENTER, "Keep it")


async def offer_client(console: Console) -> None:
    disk = console.machine.disk
    text = (
        f"{FILE_NAME} lets a real DOS PC with CGA play against this one, over a cable or a "
        "modem. Which folder should it go in?"
    )
    folder = await ask_line(console, f"Write {FILE_NAME}", text, str(disk.working_folder))
    if folder is None:
        return
    path = disk.working_folder / _with_home(Path(folder))
    if path.name.upper() != FILE_NAME:
        path /= FILE_NAME
    if disk.exists(path):
        text = f"There is already a file called {path}"
        if await choose(console, "Replace it?", text, _REPLACE, _KEEP) is _KEEP:
            return
    try:
        disk.write(path, dos_client())
    except DiskError as error:
        await tell(console, "Not written", f"{error}.")
    else:
        advice = "On the DOS PC, type RIVER, or for another port and speed, RIVER COM2 1200."
        await tell(console, "Written", f"{path}\n\n{advice}")


def _with_home(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:
        # No user has that name, so the tilde is just a character.
        return path
