"""A piece as it stands on the board: where, which way round, and in which pose."""

from functools import lru_cache
from typing import NamedTuple

from retro.chess2.screen.scene.picture import figure_name
from retro.chess2.screen.scene.sprites import Cel, Shadow, Sprite, image_of
from retro.xiangqi import Kind, Piece
from rom.art.colours import Look
from rom.art.layout import board_clip, project, unproject, walking_clip
from rom.art.materials import Material
from rom.art.sheets import Clip, sheet
from videomodes import Rect

# Bearings go clockwise on the screen in eighths of a turn, from 0 for right.
BEARINGS = 8
_HEADINGS = (0, 45, 90, 45, 0, -45, -90, -45)
_LEFTWARD = (2, 3, 4, 5)  # The files slant, so coming down one is going left.
RIGHT, LEFT = 0, 4

_SHADOW_WIDTHS = {Kind.PAWN: 15, Kind.COUNSELLOR: 15, Kind.KING: 19, Kind.ROOK: 19}
_WIDEST_SHADOW, _SHADOW_HEIGHT = 23, 6
_WADING_DEPTH = 3


class Spot(NamedTuple):
    """A place on the board as it is seen: columns from the left, and rows from the nearest."""

    column: float
    row: float

    @classmethod
    def at_pixel(cls, x: float, y: float) -> "Spot":
        return cls(*unproject(x, y))

    def towards(self, other: "Spot", part: float) -> "Spot":
        return Spot(*(mine + (its - mine) * part for mine, its in zip(self, other, strict=True)))

    @property
    def in_river(self) -> bool:
        return 4.2 < self.row < 4.75


class Figure(NamedTuple):
    piece: Piece
    spot: Spot
    bearing: int
    action: str = "rest"
    age: int = 0
    hop: int = 0  # Pixels off the ground.

    @property
    def clip(self) -> Clip:
        walking = self.action == "walk"
        name = walking_clip(_HEADINGS[self.bearing]) if walking else board_clip(self.action)
        return sheet(figure_name(self.piece.kind))[name]


@lru_cache(maxsize=192)
def sprite_of(
    figure: Figure, look: Look, uniform: Material, glows: bool = False, sheer: bool = False
) -> Sprite:
    cel = Cel(
        figure.clip,
        figure.clip.index_at(figure.age),
        uniform,
        figure.bearing in _LEFTWARD,
        sunk=_WADING_DEPTH * figure.spot.in_river,
        glows=glows,
        sheer=sheer,
        # Black figures with black outlines would run into each other.
        haloed=look is Look.HERCULES and uniform is Material.BLUE,
    )
    x, y = project(*figure.spot)
    return Sprite(image_of(cel, look), x, y - figure.hop)


@lru_cache(maxsize=512)
def shadow_of(figure: Figure, look: Look) -> Shadow:
    width, height = _SHADOW_WIDTHS.get(figure.piece.kind, _WIDEST_SHADOW), _SHADOW_HEIGHT
    if look in (Look.CGA, Look.HERCULES):
        # Their shadows are as dark as their outlines, and a large one would swallow the feet.
        width, height = width - 4, 3
    x, y = project(*figure.spot)
    return Shadow(Rect(x - width // 2, y + 3 - height, width, height), look)
