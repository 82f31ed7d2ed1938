"""SETUP's colours, and where things stand on its screen."""

from videomodes import Colour, Rect, attribute

DESK = attribute(Colour.CYAN, Colour.BLUE)
BANNER = attribute(Colour.YELLOW, Colour.RED)
BANNER_TEXT = attribute(Colour.WHITE, Colour.RED)
BANNER_EDGE = attribute(Colour.RED, Colour.BLUE)
TAB = attribute(Colour.LIGHT_CYAN, Colour.BLUE)
PANEL = attribute(Colour.BLACK, Colour.LIGHT_GREY)
PANEL_EDGE = attribute(Colour.WHITE, Colour.LIGHT_GREY)
HEADING = attribute(Colour.BLUE, Colour.LIGHT_GREY)
WARNING = attribute(Colour.RED, Colour.LIGHT_GREY)
LIST = attribute(Colour.BLACK, Colour.CYAN)
CHOSEN = attribute(Colour.WHITE, Colour.BLUE)
FIELD = attribute(Colour.WHITE, Colour.BLACK)
FIELD_SELECTED = attribute(Colour.BLACK, Colour.CYAN)
BUTTON = attribute(Colour.WHITE, Colour.BLUE)
BUTTON_KEY = attribute(Colour.YELLOW, Colour.BLUE)
KEYS = attribute(Colour.BLACK, Colour.CYAN)
KEYS_KEY = attribute(Colour.WHITE, Colour.BLACK)

TAB_ROW = 6
PAGE = Rect(1, 8, 76, 15)
BODY = PAGE.inset(3, 1)
BUTTON_ROW = PAGE.bottom - 3
KEY_ROW = 24
