"""What the modem needs of a phone line, and how a dial string becomes an address."""

import re
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple, Protocol

DEFAULT_PORT = 5551
THIS_COMPUTER = "127.0.0.1"
HIGHEST_PORT = 65535

_ADDRESS = re.compile(
    r"(?:\[(?P<ipv6>[0-9A-Fa-f:.]+)\]|(?P<host>[A-Za-z0-9._-]+))(?::(?P<port>[0-9]{1,5}))?"
)
# Digits, with the punctuation and dial modifiers that people put among them.
_NUMBER = re.compile(r"[-0-9*#(),.+ TPW!@/]*", re.IGNORECASE)
_DOTTED_QUAD = re.compile(r"[0-9]+(\.[0-9]+){3}")


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class Call(Enum):
    """What is on the line."""

    NONE = auto()
    RINGING = auto()
    DIALLING = auto()
    UNANSWERED = auto()
    UNREACHABLE = auto()
    OPEN = auto()
    # The far end has hung up. Its last bytes may still wait to be received.
    DROPPED = auto()


class PhoneLine(Protocol):
    """One line, which carries one call at a time. No method blocks."""

    def listen(self, address: Address | None) -> None:
        """Takes calls at this address, or with None stops. Raises OSError if it cannot."""

    def poll(self) -> Call:
        """Moves waiting bytes, and says what is on the line."""

    def dial(self, address: Address) -> None: ...

    def answer(self) -> None: ...

    def hang_up(self) -> None: ...

    @property
    def room(self) -> int:
        """How many bytes `send` will take."""

    @property
    def waiting(self) -> int:
        """How many bytes `receive` has to give."""

    def send(self, data: bytes) -> None: ...

    def receive(self, limit: int) -> bytes: ...


def parse_address(text: str) -> Address | None:
    """Reads `host`, `host:port` or `[ipv6]:port`."""
    match = _ADDRESS.fullmatch(text.strip())
    if match is None:
        return None
    port = int(match["port"] or DEFAULT_PORT)
    return Address(match["ipv6"] or match["host"], port) if 0 < port <= HIGHEST_PORT else None


def keypad_digits(number: str) -> str:
    return re.sub(r"[^0-9*#]", "", number)


def look_up(dialled: str, phone_book: Mapping[str, str]) -> Address | None:
    """Where a dial string leads: to its entry in the book, or else to the host that it names."""
    for entry, address in phone_book.items():
        if _book_key(entry) == _book_key(dialled):
            return parse_address(address)
    return None if _is_number(dialled) else parse_address(dialled.replace(" ", ""))


def _is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text)) and not _DOTTED_QUAD.fullmatch(text.strip())


def _book_key(text: str) -> str:
    return keypad_digits(text) if _is_number(text) else text.strip().casefold()
