"""A Hayes Smartmodem: bytes and time go in, bytes and sounds come out."""

from collections.abc import Mapping

from retro.modem.caller import RINGBACK_SECONDS, Caller, Procedure
from retro.modem.command_line import Command, CommandError, CommandLine, commands_in
from retro.modem.escape import EscapeDetector
from retro.modem.phone import Call, PhoneLine
from retro.modem.settings import REGISTER_COUNT, Register, Result, Settings

# For a computer that reads nothing. It is more than a phone line holds of a dropped call.
OUTPUT_LIMIT = 32768
RING_SECONDS = 3.0
# A line feed after the command's carriage return must not abort the call.
ABORT_GRACE_SECONDS = 0.125

# Command: the setting that it changes, and its highest value.
SWITCHES = {
    "E": ("echo", 1),
    "M": ("speaker", 3),
    "Q": ("quiet", 1),
    "V": ("verbose", 1),
    "X": ("result_level", 4),
}
# Found in the init strings of the day, with nothing to do on this line. Command: highest value.
ACCEPTED = {
    "B": 1, "C": 1, "F": 1, "L": 3, "N": 1, "P": 0, "T": 0, "W": 2, "Y": 1,
    "&A": 3, "&B": 2, "&C": 2, "&D": 3, "&G": 2, "&H": 3, "&I": 5, "&K": 6, "&M": 5, "&N": 39,
    "&P": 3, "&Q": 9, "&R": 2, "&S": 2, "&W": 1, "&Y": 1,
    "\\G": 1, "\\J": 1, "\\N": 7, "\\Q": 3, "\\V": 2, "%C": 3, "%E": 2,
}  # fmt: skip
IDENTITY = ("300", "000", "Memory good", "Celestial River modem", "Hayes command set, TCP line")


class Modem:
    """`write` and `read` face the computer. `tick` works the phone line.

    A modem with no speaker skips the pauses that are only there to be heard.
    """

    def __init__(
        self, line: PhoneLine, phone_book: Mapping[str, str], baud: int, has_speaker: bool = True
    ) -> None:
        self.settings = Settings()
        self._line = line
        self._caller = Caller(line, phone_book, self._sound)
        self._baud = baud
        self._has_speaker = has_speaker
        self._command_line = CommandLine()
        self._escape = EscapeDetector()
        self._output = bytearray()
        self._sounds: list[str] = []
        self._carrier = False
        self._online = False
        self._announcing_drop = False
        self._now = 0.0
        self._next_ring = 0.0
        self._procedure: Procedure | None = None
        self._resume_at = 0.0
        self._abortable_from: float | None = None

    @property
    def wants_calls(self) -> bool:
        return self.settings.registers[Register.RINGS_TO_ANSWER] > 0

    def write(self, data: bytes) -> int:
        """Takes bytes from the computer, and says how many it had room for."""
        if self._online:
            taken = data[: self._line.room]
            for byte in taken:
                self._escape.feed(byte, self.settings)
            if len(taken) < len(data):
                # Bytes that wait for a full line are not a silence.
                self._escape = EscapeDetector()
            self._line.send(taken)
            return len(taken)
        for count, byte in enumerate(data, 1):
            self._take_keystroke(byte)
            if self._online:
                return count
        return len(data)

    def read(self, limit: int) -> bytes:
        """Gives up to `limit` bytes to the computer."""
        data = bytes(self._output[:limit])
        del self._output[:limit]
        if len(self._output) <= len(b"\r\n"):
            self._announcing_drop = False
        if self._online and not self._output:
            data += self._line.receive(limit - len(data))
        return data

    def tick(self, seconds: float) -> list[str]:
        """Lets time pass, and returns the names of the sounds that begin."""
        self._now += seconds
        call = self._line.poll()
        if self._procedure is not None:
            self._advance(self._procedure)
        elif self._carrier:
            self._watch_call(call, seconds)
        else:
            self._watch_for_ring(call)
        sounds, self._sounds = self._sounds, []
        return sounds

    def _take_keystroke(self, byte: int) -> None:
        if self._procedure is not None:
            if self._abortable_from is not None and self._now >= self._abortable_from:
                self._finish(Result.NO_CARRIER)
            return
        # What was meant for the far end must not be taken for a command.
        if self._announcing_drop:
            return
        if self.settings.echo:
            self._print(self._command_line.echo(byte, self.settings))
        line = self._command_line.feed(byte, self.settings)
        if line is not None:
            self._run(line)

    def _run(self, line: str) -> None:
        try:
            for command in commands_in(line):
                if command.name in ("A", "DT", "DP", "O"):
                    self._go_online(command)
                    return
                self._obey(command)
        except CommandError:
            self._report(Result.ERROR)
        else:
            self._report(Result.OK)

    def _obey(self, command: Command) -> None:
        match command:
            case Command(name, number) if name in SWITCHES and number <= SWITCHES[name][1]:
                setattr(self.settings, SWITCHES[name][0], number)
            case Command(name, number) if number <= ACCEPTED.get(name, -1):
                pass
            case Command("S=", register, value) if register < REGISTER_COUNT and value <= 0xFF:
                self.settings.registers[register] = value
            case Command("S?", register) if register < REGISTER_COUNT:
                self._print(self.settings.information(f"{self.settings.registers[register]:03}"))
            case Command("I", page) if page < len(IDENTITY):
                self._print(self.settings.information(IDENTITY[page]))
            case Command("H", 0):
                self._hang_up()
            case Command("H", 1):
                pass
            case Command("Z", 0 | 1):
                self._hang_up()
                self.settings = Settings()
            case Command("&F", 0 | 1 | 2):
                self.settings = Settings()
            case _:
                raise CommandError

    def _go_online(self, command: Command) -> None:
        if command.name == "O":
            self._finish(Result.CONNECT if self._carrier else Result.NO_CARRIER)
        elif self._carrier:
            raise CommandError
        else:
            caller, dials = self._caller, command.name != "A"
            self._begin(caller.dial(command, self.settings) if dials else caller.answer())
            self._abortable_from = self._now + ABORT_GRACE_SECONDS

    def _watch_call(self, call: Call, seconds: float) -> None:
        if call is Call.DROPPED and not (self._online and self._line.waiting):
            self._print(self._line.receive(self._line.waiting))
            self._announcing_drop = self._online
            self._finish(Result.NO_CARRIER)
        elif self._online and self._escape.tick(seconds, self.settings):
            self._online = False
            self._report(Result.OK)

    def _watch_for_ring(self, call: Call) -> None:
        registers = self.settings.registers
        if call is not Call.RINGING:
            registers[Register.RING_COUNT] = 0
            self._next_ring = self._now
        elif self._now >= self._next_ring:
            self._next_ring = self._now + RING_SECONDS
            registers[Register.RING_COUNT] = min(registers[Register.RING_COUNT] + 1, 0xFF)
            self._report(Result.RING)
            ring_seconds = self._sound("ring", RINGBACK_SECONDS)
            if 0 < registers[Register.RINGS_TO_ANSWER] <= registers[Register.RING_COUNT]:
                self._begin(self._caller.answer(), after=ring_seconds)

    def _begin(self, procedure: Procedure, after: float = 0) -> None:
        self._procedure, self._resume_at = procedure, self._now + after
        self._abortable_from = None

    def _advance(self, procedure: Procedure) -> None:
        if self._now >= self._resume_at:
            try:
                self._resume_at = self._now + next(procedure)
            except StopIteration as end:
                self._finish(end.value)

    def _finish(self, result: Result) -> None:
        self._procedure = None
        self._command_line.clear()
        if result is Result.CONNECT:
            self._carrier = self._online = True
            self._escape = EscapeDetector()
        else:
            self._hang_up()
        self._report(result)

    def _hang_up(self) -> None:
        self._line.hang_up()
        self._carrier = self._online = False

    def _sound(self, name: str, seconds: float) -> float:
        """Starts a sound, and returns how long to listen to it."""
        if not (self._has_speaker and self.settings.speaker):
            return 0
        self._sounds.append(name)
        return seconds

    def _report(self, result: Result) -> None:
        self._print(self.settings.report(result, self._baud))

    def _print(self, data: bytes) -> None:
        if len(self._output) < OUTPUT_LIMIT:
            self._output += data
