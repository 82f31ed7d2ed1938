"""Baked frames made ready for one adapter, and the other things that stand in a picture."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from rom.art.colours import Look, colour, shadow_table
from rom.art.materials import SHADE_MASK, Material, Shade, code
from rom.art.sheets import Clip, Pixels
from rom.art.tints import TINTS
from rom.inks import Ink
from videomodes import Canvas, Rect
from videomodes.canvas import Mask


@dataclass(frozen=True, eq=False)
class Image:
    """Colour indices, and the column and row by which they are placed."""

    pixels: Pixels
    mask: Mask
    x: int
    y: int


class Cel(NamedTuple):
    """One frame of a clip, and what has been done to it."""

    clip: Clip
    frame: int
    army: Material = Material.RED
    mirrored: bool = False
    tint: str = "none"
    size: tuple[int, int] = (100, 100)  # In per cent.
    sunk: int = 0  # Pixels under the ground.
    sliced: int = 0  # Pixels by which the top half has slid to the right.
    glows: bool = False
    sheer: bool = False  # See-through.
    haloed: bool = False  # With a white rim.


@lru_cache(maxsize=256)
def image_of(cel: Cel, look: Look) -> Image:
    codes, x, y = cel.clip.frames[cel.frame], cel.clip.x, cel.clip.y
    if cel.mirrored:
        codes, x = codes[:, ::-1], codes.shape[1] - 1 - x
    if cel.size != (100, 100):
        across, down = (percent / 100 for percent in cel.size)
        rows = (np.arange(max(1, int(codes.shape[0] * down))) / down).astype(int)
        columns = (np.arange(max(1, int(codes.shape[1] * across))) / across).astype(int)
        codes, x, y = codes[rows][:, columns], round(x * across), round(y * down)
    if cel.sliced:
        slide, waist = abs(cel.sliced), y * 7 // 10
        codes, x = np.pad(codes, ((0, 0), (slide, slide))), x + slide
        codes[:waist] = np.roll(codes[:waist], cel.sliced, axis=1)
        codes[waist] = 0
    for rim in [Material.STEEL] * cel.haloed + [Material.GLOW] * cel.glows:
        codes, x, y = np.pad(codes, 1), x + 1, y + 1
        codes[grown(codes > 0) & (codes == 0)] = code(rim, Shade.LIGHT)
    if cel.sunk:
        y -= cel.sunk
        codes = codes[: max(0, y + 1)]
    mask = codes > 0
    if cel.sheer:
        row, column = np.indices(mask.shape)
        # A chequer would turn to false colours on composite, and to mush on Hercules.
        weave = row if look in (Look.COMPOSITE, Look.HERCULES) else row + column
        mask &= (weave % 2 == 0) | (codes & SHADE_MASK == Shade.OUTLINE)
    return Image(colour(TINTS[cel.tint].take(codes), look, cel.army), mask, x, y)


def grown(mask: Mask) -> Mask:
    """With its eight neighbours round each pixel. The mask must have a clear margin."""
    wide = mask | np.roll(mask, 1, axis=1) | np.roll(mask, -1, axis=1)
    return wide | np.roll(wide, 1, axis=0) | np.roll(wide, -1, axis=0)


class Sprite(NamedTuple):
    image: Image
    x: int
    y: int

    @property
    def rect(self) -> Rect:
        height, width = self.image.mask.shape
        return Rect(self.x - self.image.x, self.y - self.image.y, width, height)

    def draw(self, canvas: Canvas) -> None:
        image = self.image
        canvas.blit(self.x - image.x, self.y - image.y, image.pixels, image.mask)

    def covers(self, x: int, y: int) -> bool:
        image = self.image
        row, column = y - self.y + image.y, x - self.x + image.x
        height, width = image.mask.shape
        return 0 <= row < height and 0 <= column < width and bool(image.mask[row, column])

    def share_covered(self, rect: Rect, mask: Mask) -> float:
        """How much of a shape, which fills `rect`, this would hide."""
        mine = self.rect
        both = mine.clipped(rect)
        if both.empty:
            return 0
        over = self.image.mask[both.moved(-mine.x, -mine.y).slices]
        return float((over & mask[both.moved(-rect.x, -rect.y).slices]).sum() / mask.sum())


class Shadow(NamedTuple):
    """An oval in which the ground is darker."""

    rect: Rect
    look: Look

    def draw(self, canvas: Canvas) -> None:
        area = self.rect.clipped(canvas.clip)
        oval = _oval(self.rect.width, self.rect.height)
        inside = oval[area.moved(-self.rect.x, -self.rect.y).slices]
        canvas.blit(
            area.x, area.y, shadow_table(self.look).take(canvas.pixels[area.slices]), inside
        )


@cache
def _oval(width: int, height: int) -> Mask:
    across, down = (np.linspace(-1, 1, 2 * size + 1)[1::2] for size in (width, height))
    return np.asarray(across**2 + down[:, None] ** 2 <= 1)


class Block(NamedTuple):
    rect: Rect
    ink: Ink | int

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(self.rect, self.ink)
