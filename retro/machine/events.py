"""What the input devices report."""

from dataclasses import dataclass
from enum import Enum, IntEnum
from pathlib import Path


class Key(IntEnum):
    """Scan codes. A key that only types a character is OTHER."""

    OTHER = 0x00
    ESC = 0x01
    BACKSPACE = 0x0E
    TAB = 0x0F
    ENTER = 0x1C
    SPACE = 0x39
    F1 = 0x3B
    F2 = 0x3C
    F3 = 0x3D
    F4 = 0x3E
    F5 = 0x3F
    F6 = 0x40
    F7 = 0x41
    F8 = 0x42
    F9 = 0x43
    F10 = 0x44
    HOME = 0x47
    UP = 0x48
    PGUP = 0x49
    LEFT = 0x4B
    RIGHT = 0x4D
    END = 0x4F
    DOWN = 0x50
    PGDN = 0x51
    DELETE = 0x53
    F11 = 0x57
    F12 = 0x58


ARROWS = {Key.LEFT: (-1, 0), Key.RIGHT: (1, 0), Key.UP: (0, -1), Key.DOWN: (0, 1)}


class Button(Enum):
    LEFT = 1
    RIGHT = 2


@dataclass(frozen=True)
class KeyPress:
    """`char` is the text typed, if any. `alt` is the capital or digit held with ALT, if any."""

    key: Key = Key.OTHER
    char: str = ""
    alt: str = ""

    @classmethod
    def typing(cls, char: str) -> "KeyPress":
        return cls(Key.SPACE if char == " " else Key.OTHER, char)


@dataclass(frozen=True)
class PointerMove:
    x: int
    y: int


@dataclass(frozen=True)
class ButtonPress:
    button: Button
    x: int
    y: int
    double: bool = False


@dataclass(frozen=True)
class ButtonRelease:
    button: Button
    x: int
    y: int


@dataclass(frozen=True)
class Wheel:
    """Positive steps are towards the end of a list."""

    steps: int


@dataclass(frozen=True)
class FileDrop:
    path: Path


Event = KeyPress | PointerMove | ButtonPress | ButtonRelease | Wheel | FileDrop
