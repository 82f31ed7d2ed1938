"""Modem Plays Red or Blue: passes on what the player here does, and has the F2 line."""

from contextlib import nullcontext

from retro.chess2.remote.call import Call
from retro.chess2.session import Session
from retro.link.channel import LONGEST_CHAT
from retro.link.table import Rewound
from retro.link.typed_lines import LONGEST_COMMAND
from retro.machine.scheduler import ticks, until
from retro.machine.serial_port import BUILT_IN_MODEM
from retro.ui import dialogs
from retro.xiangqi import Move
from videomodes import SMALL

# Of the lines that the F2 window recalls.
LOG_WIDTH = 2 * dialogs.TEXT_WIDTH - 60
LOG_ROWS = 8


class RemotePlayer:
    """The game's FarEnd. Before its task has opened the port, there is nobody to tell."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._call: Call | None = None

    async def run(self) -> None:
        session, machine = self._session, self._session.machine
        while True:
            await until(lambda: session.far_end is not None)
            self._call = call = Call(session)
            while session.far_end is not None:
                call.tick()
                with machine.working() if call.busy else nullcontext():
                    await ticks()
            self._call = None
            machine.serial.close()

    @property
    def connected(self) -> bool:
        return self._call is not None and self._call.link.connected

    @property
    def status(self) -> str:
        call, serial = self._call, self._session.machine.serial
        if call is not None and call.link.connected:
            if call.table.same_side:
                return "SAME COLOUR"
            return "GAMES DIFFER" if call.table.games_differ else "CONNECTED"
        if serial.fault:
            return "NO PORT"
        if call is not None and call.link.line.is_calling:
            return "CALLING"
        if call is not None and call.dropped:
            return "NO CARRIER"
        return "LISTENING" if serial.listening else "OFF LINE"

    def moved(self, move: Move) -> None:
        if self._call is None:
            return
        self._call.windows.remind()
        # Off line, Replay can make the far side's moves too.
        if not self._call.link.play(move) and not self._call.table.changes:
            self._call.send_board()

    def board_replaced(self) -> None:
        if self._call is not None:
            self._call.send_board()

    def resigned(self) -> None:
        if self._call is not None:
            self._call.link.resign()

    def ask_to_take_back(self) -> None:
        if self._call is not None:
            table = self._call.table
            plies = len(table.game.moves) - (table.verdict is None)
            self._ask(self._call, Rewound(max(plies, 0)), "Asking {} to let you take back...")

    def offer_draw(self) -> None:
        if self._call is None or not self.connected:
            self._session.refuse("There is nobody on the line to offer a draw to.")
        else:
            self._ask(self._call, self._call.table.draw(), "Offering {} a draw...")

    def _ask(self, call: Call, request: Rewound, words: str) -> None:
        if call.table.our_request != request:
            call.link.ask(request)
        call.bulletin.post(words.format(call.table.side.other.title), stays=True)

    async def talk(self) -> None:
        call = self._call
        if call is None:
            return
        title, limit = ("Chat", LONGEST_CHAT) if self.connected else ("Modem", LONGEST_COMMAND)
        recalled = [SMALL.fit(line, LOG_WIDTH) for line in call.bulletin.log]
        rows = [row for line in recalled for row in SMALL.wrap(line, dialogs.TEXT_WIDTH)]
        text = ("\n".join(rows[-LOG_ROWS:]) + "\n\n" + self._advice()).lstrip()
        line = await dialogs.prompt(self._session.desktop, title, text, limit)
        if not line or not line.strip():
            return
        if call.link.line.say(line):
            call.bulletin.log.append(f"> {line}")
        else:
            self._session.refuse("Too many lines are waiting to be sent.")

    def _advice(self) -> str:
        if self.connected:
            return "Type a message. +++ and then ATH hangs up."
        advice = "ATS0=1 (with a zero) answers calls.\nATD 555-1212 or ATD host:port dials."
        if self._session.machine.profile.port == BUILT_IN_MODEM:
            return advice
        return f"{advice}\nWith a cable, nobody dials."
