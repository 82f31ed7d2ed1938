"""The modem's registers and switches, and the way that it words its results."""

from dataclasses import dataclass, field
from enum import IntEnum

REGISTER_COUNT = 256
FACTORY_REGISTERS = bytes([0, 0, 43, 13, 10, 8, 2, 30, 2, 6, 14, 70, 50])
GUARD_STEPS_PER_SECOND = 50
CONNECT_DIGITS = {1200: 5, 2400: 10, 4800: 11, 9600: 12, 19200: 14, 57600: 18, 115200: 19}


class Register(IntEnum):
    RINGS_TO_ANSWER = 0
    RING_COUNT = 1
    ESCAPE = 2
    CARRIAGE_RETURN = 3
    LINE_FEED = 4
    BACKSPACE = 5
    CARRIER_WAIT_SECONDS = 7
    TONE_MILLISECONDS = 11
    GUARD_TIME = 12


class Result(IntEnum):
    OK = 0
    CONNECT = 1
    RING = 2
    NO_CARRIER = 3
    ERROR = 4
    NO_DIALTONE = 6
    BUSY = 7
    NO_ANSWER = 8


# The X levels at which a result is told apart from NO CARRIER.
_LEVELS_REPORTING = {Result.NO_DIALTONE: (2, 4), Result.BUSY: (3, 4)}


@dataclass
class Settings:
    """As they leave the factory."""

    registers: bytearray = field(
        default_factory=lambda: bytearray(FACTORY_REGISTERS.ljust(REGISTER_COUNT, b"\0"))
    )
    echo: int = 1
    quiet: int = 0
    verbose: int = 1
    speaker: int = 1
    result_level: int = 4

    @property
    def guard_seconds(self) -> float:
        return self.registers[Register.GUARD_TIME] / GUARD_STEPS_PER_SECOND

    def information(self, text: str) -> bytes:
        """A line of an answer, such as a register's value."""
        newline = bytes(self.registers[Register.CARRIAGE_RETURN : Register.LINE_FEED + 1])
        return (newline if self.verbose else b"") + text.encode("ascii") + newline

    def report(self, result: Result, baud: int) -> bytes:
        if self.quiet:
            return b""
        if self.result_level not in _LEVELS_REPORTING.get(result, (self.result_level,)):
            result = Result.NO_CARRIER
        words, digits = result.name.replace("_", " "), int(result)
        if result is Result.CONNECT and self.result_level and baud > 300:
            words, digits = f"{words} {baud}", CONNECT_DIGITS.get(baud, digits)
        if self.verbose:
            return self.information(words)
        return b"%d%c" % (digits, self.registers[Register.CARRIAGE_RETURN])
