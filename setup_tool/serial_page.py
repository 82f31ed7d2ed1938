"""The serial page: the port, its speed, and a copy of the DOS client for the other end."""

from collections.abc import Sequence

from retro.machine.events import Key, KeyPress
from retro.machine.profile import ANSWER
from rom.dos_client import FILE_NAME
from setup_tool.choice_page import NOTE, ChoicePage
from setup_tool.client_copy import offer_client
from setup_tool.console import SPACE, Command, Console, PushButton
from setup_tool.draft import Draft
from setup_tool.pages import MODEM, SERIAL, Option, port_option
from setup_tool.popups import ask_line

_OTHER_PORT = PushButton(SPACE, "Other port")
_WRITE_CLIENT = PushButton(KeyPress(Key.F2), FILE_NAME)
_WHOM_TO_ANSWER = KeyPress(Key.F3)
_CALLERS = {"ask": "ask me first", "local": "this computer", "network": "the network too"}


class SerialPage(ChoicePage):
    buttons = (_OTHER_PORT, _WRITE_CLIENT)

    def __init__(self, console: Console, draft: Draft) -> None:
        super().__init__(console, draft, SERIAL)
        # A stored port stays on the list while it is unplugged.
        self._ports = [*console.machine.serial.ports.names(), draft.profile.port]

    def draw(self) -> None:
        super().draw()
        if self._note():
            self._console.target(NOTE, _WHOM_TO_ANSWER)

    async def handle(self, command: Command) -> None:
        if command == _OTHER_PORT.press:
            await self._ask_for_port()
        elif command == _WRITE_CLIENT.press:
            await offer_client(self._console)
        elif command == _WHOM_TO_ANSWER and self._note():
            following = ANSWER.index(self._draft.profile.answer) + 1
            self._draft.change(answer=ANSWER[following % len(ANSWER)])
        else:
            await super().handle(command)

    def _note(self) -> str:
        profile = self._draft.profile
        return f"F3 Answer calls from: {_CALLERS[profile.answer]}" if profile.port == MODEM else ""

    def _options(self) -> Sequence[Option]:
        ports = [name for name in dict.fromkeys(self._ports) if name != MODEM]
        return [*SERIAL.options, *map(port_option, ports)]

    async def _ask_for_port(self) -> None:
        text = "Type a port, such as COM3 or /dev/ttyUSB0, or a URL such as socket://host:port."
        if name := await ask_line(self._console, "Other port", text, ""):
            self._ports.append(MODEM if name.lower() == MODEM else name)
            self._draft.change(port=self._ports[-1])
