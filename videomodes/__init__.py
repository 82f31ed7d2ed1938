"""The display adapters, their palettes and text mode, and the monitor."""

from rom.inks import Ink
from videomodes.adapter import ADAPTERS, Adapter, Frame, Pointer
from videomodes.canvas import Canvas
from videomodes.colours import Colour
from videomodes.font import SMALL, SYSTEM, Font
from videomodes.geometry import SCREEN, Rect
from videomodes.monitor import Monitor
from videomodes.textscreen import TextScreen, attribute

__all__ = [
    "ADAPTERS",
    "SCREEN",
    "SMALL",
    "SYSTEM",
    "Adapter",
    "Canvas",
    "Colour",
    "Font",
    "Frame",
    "Ink",
    "Monitor",
    "Pointer",
    "Rect",
    "TextScreen",
    "attribute",
]
