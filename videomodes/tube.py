"""Draws light on a tube, on the processor, and only where the picture has changed.

There are three stages. The glow is added to the adapter's dots. Each line is then stretched to
the glass's width. Last, each pixel takes its light from the two lines nearest to it, and the scan
lines and the mask are cut in. Channels are 16-bit whole numbers, and weights are 128ths. To save
memory a pixel's weight is kept as one byte, and spread over its channels as it is used.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from videomodes.frame import Packed, Raster, packed
from videomodes.geometry import Rect
from videomodes.glass import BRIGHTEST_SHEEN, Field, Glass, centres
from videomodes.monitor import Light, Phosphor
from videomodes.scaling import STRIP_PIXELS, changed_parts, strips

Channels = NDArray[np.int16]
Bytes = NDArray[np.uint8]

_WEIGHT_BITS = 7
_WHOLE = 1 << _WEIGHT_BITS
# Three quarters of a level make up for what the shifts round away.
_ROUNDING = _WHOLE * 3 // 4
# Fetching is dear, so this many pixels side by side take their light from the same two lines.
_BLOCK = 8
# The glow gives back the light that is lost to a border, or in the gaps of coarse lines.
_GLOW, _GLOW_IN_A_BORDER, _FLAT_GLOW = 8, 20, 5
# A bright beam is wider, so its lines lie closer: at this level they would leave no gaps.
_GAPLESS_LEVEL = 400
# The beam takes this many pixels of a 960-line window to go from one dot to the next.
_SOFTNESS_ACROSS, _SOFTNESS_DOWN = 3.6, 2.6


class Tube:
    """`pixels` holds what the glass now shows, and may have a few spare columns."""

    def __init__(self, glass: Glass) -> None:
        self.glass = glass
        self._plan = plan = prepare(glass)
        self.pixels: Packed = np.zeros((glass.height, plan.width), np.uint32)
        fine_glow = _GLOW if glass.curved else _FLAT_GLOW
        self._glow = _GLOW_IN_A_BORDER if glass.raster.bordered else fine_glow
        self._beam: NDArray[Any] | None = None
        self._lit = np.zeros((plan.down.count, plan.across.count, glass.channels), np.int16)
        self._stretched = np.zeros((plan.down.count, plan.width, glass.channels), np.int16)
        self._white = np.full(4 * max(plan.width, STRIP_PIXELS), 255, np.int16)

    def draw(self, light: Light) -> list[Rect]:
        """Returns the parts of `pixels` that were drawn again."""
        plan, glass = self._plan, self.glass
        rims = [(axis.border + axis.spread,) * 2 for axis in (plan.down, plan.across)]
        before, self._beam = self._beam, np.pad(light.pixels, rims, constant_values=light.border)
        drawn = []
        for part in changed_parts(before, self._beam):
            rows = plan.down.lit_by(part.y, part.bottom)
            columns = plan.across.lit_by(part.x, part.right)
            for strip in strips(rows, columns):
                self._add_glow(self._beam, strip, columns)
            across = glass.reach(*plan.across.places(columns), glass.width)
            across = slice(
                across.start - across.start % _BLOCK, across.stop + -across.stop % _BLOCK
            )
            down = glass.reach(*plan.down.places(rows), glass.height)
            if across.start < across.stop and down.start < down.stop:
                for strip in strips(rows, across):
                    self._stretch(strip, across)
                for strip in strips(down, across):
                    self._scan(strip, across)
                drawn.append(Rect.of(down, across).clipped(Rect(0, 0, glass.width, glass.height)))
        return drawn

    def _add_glow(self, beam: NDArray[Any], rows: slice, columns: slice) -> None:
        down, across = self._plan.down, self._plan.across
        part = beam[rows.start : rows.stop + 2 * down.spread]
        part = part[:, columns.start : columns.stop + 2 * across.spread]
        dots = part[..., None].view(np.uint8).astype(np.uint16)
        glow = across.blurred(down.blurred(dots).swapaxes(0, 1)).swapaxes(0, 1)
        glow *= self._glow
        glow += across.focused(down.focused(dots).swapaxes(0, 1)).swapaxes(0, 1) * _WHOLE
        glow >>= _WEIGHT_BITS
        self._lit[rows, columns] = np.minimum(glow, np.full_like(glow[0], 255))

    def _stretch(self, rows: slice, columns: slice) -> None:
        plan, part = self._plan, (rows, columns)
        places = plan.left_dot[part] + plan.first_dot[rows]
        left, right = _fetch(self._lit, places, step=1, run=1)
        left *= self._spread(plan.left_weight[part]).astype(np.int16)
        right *= self._spread(plan.right_weight[part]).astype(np.int16)
        left += right
        np.right_shift(left.view(np.uint16), _WEIGHT_BITS, out=self._stretched[part].view("u2"))

    def _scan(self, rows: slice, columns: slice) -> None:
        plan, part = self._plan, (rows, columns)
        blocks = plan.upper_line[rows, columns.start // _BLOCK : columns.stop // _BLOCK]
        level, work = _fetch(self._stretched, blocks, step=plan.width // _BLOCK, run=_BLOCK)
        work -= level
        work *= self._spread(plan.lower_weight[part]).astype(np.int16)
        work >>= _WEIGHT_BITS
        level += work
        np.subtract(_GAPLESS_LEVEL, level, out=work)
        work *= level
        np.right_shift(work.view(np.uint16), 8, out=work.view(np.uint16))
        pattern = self._spread(plan.lines[part])
        for row in (0, 1):
            pattern[row::2] += plan.mask[(rows.start + row) % 2, columns]
        work *= pattern.view(np.int8).astype(np.int16)
        if plan.phosphor is not None:
            work >>= _WEIGHT_BITS
            level += work
            colours = plan.phosphor.take(level[..., 0], mode="clip")
            np.add(colours, plan.surroundings[part], out=self.pixels[part])
            return
        work += _ROUNDING
        work >>= _WEIGHT_BITS
        level += work
        work[:] = plan.surroundings[part][..., None].view(np.uint8)
        level += work
        np.minimum(level, self._white[: level.size].reshape(level.shape), out=level)
        self.pixels[part][..., None].view(np.uint8)[:] = level

    def _spread(self, weights: Bytes) -> Bytes:
        """Each weight once for each channel."""
        if self.glass.channels == 1:
            return weights[..., None].copy()
        fourfold = weights.astype(np.uint32)
        fourfold *= np.uint32(0x01010101)
        return fourfold[..., None].view(np.uint8)


def _fetch(picture: Channels, places: NDArray[Any], step: int, run: int) -> list[Channels]:
    """The runs of pixels at these places of the flattened picture, and those `step` further on."""
    channels = picture.shape[-1]
    runs = picture.reshape(-1, run * channels)
    fetched = (runs[start:].take(places, axis=0, mode="clip") for start in (0, step))
    return [pixels.reshape(len(places), -1, channels) for pixels in fetched]


class _Axis:
    """The dots of a line, or the lines of the picture, with the border at each end."""

    def __init__(self, dots: int, pixels: float, picture_size: float, softness: float) -> None:
        self._dots = dots
        self.border = int(dots * (1 / picture_size - 1) / 2) + 2
        self.count = dots + 2 * self.border
        pixels_a_dot = pixels * picture_size / dots
        self._edge = min(1, softness / pixels_a_dot)
        # Where dots are smaller than pixels, a dither would beat with them unless it is blurred.
        self._defocus = 0 if pixels_a_dot > 1.15 else 1 if pixels_a_dot > 0.7 else 2
        size = 4 if dots < 256 else 8 if dots < 512 else 16
        self._steps = [step for step in (1, 2, 4, 8, 1, 2) if step < size]
        self.spread = sum(self._steps) // 2

    def blurred(self, dots: NDArray[Any]) -> NDArray[Any]:
        """The glow along the first axis, shorter by `spread` at each end."""
        for step in self._steps:
            dots = dots[:-step] + dots[step:]
        return np.asarray(dots >> len(self._steps))

    def focused(self, dots: NDArray[Any]) -> NDArray[Any]:
        """The dots themselves, shorter by as much."""
        steps = ((), (1, 1), (1, 1, 2, 2))[self._defocus]
        for step in steps:
            dots = (dots[:-step] + dots[step:]) >> 1
        spare = self.spread - sum(steps) // 2
        return dots[spare : len(dots) - spare]

    def lit_by(self, start: int, stop: int) -> slice:
        """The dots on which these glow. `start` and `stop` count the rim of `spread` too."""
        return slice(max(0, start - 2 * self.spread), min(self.count, stop))

    def places(self, dots: slice) -> tuple[float, float]:
        """The least and the greatest u or v at which any of these dots shows."""
        low, high = (
            (n - self.border) * 2 / self._dots - 1 for n in (dots.start - 1, dots.stop + 1)
        )
        return -2 if dots.start == 0 else low, 2 if dots.stop == self.count else high

    def middles(self) -> Field:
        return centres(self.count) * np.float32(self.count / self._dots)

    def before(self, place: Field) -> NDArray[np.intp]:
        """The dot before each u or v."""
        return self._along(place).astype(np.intp)

    def share_of_next(self, place: Field, before: NDArray[np.intp]) -> Field:
        beyond = (self._along(place) - before.astype(np.float32) - 0.5) / self._edge
        return np.asarray(0.5 + 0.5 * np.sin(np.float32(np.pi) * beyond.clip(-0.5, 0.5)))

    def _along(self, place: Field) -> Field:
        return np.asarray(
            ((place + 1) * (self._dots / 2) + (self.border - 0.5)).clip(0, self.count - 1.01)
        )


class _Plan:
    """All that is fixed for one glass: where each pixel's light comes from, and its weights."""

    def __init__(self, glass: Glass) -> None:
        width, height, size = glass.width, glass.height, glass.picture_size
        scale = max(0.75, height / 960) * (1 if glass.curved else 0.6)
        self.across = _Axis(glass.raster.columns, width, size, max(1.6, _SOFTNESS_ACROSS * scale))
        self.down = _Axis(glass.raster.lines, height, size, max(1.6, _SOFTNESS_DOWN * scale))
        x = _columns(glass)
        self.width = x.size
        self._plan_stretch(glass, x)
        self._plan_scan(glass, x)
        # They do not depend on the dots, so an adapter's modes share them.
        blank = Raster(1, 1, bordered=glass.raster.bordered)
        self.surroundings = _surroundings(replace(glass, raster=blank))
        self.phosphor = None if glass.phosphor is None else _phosphor_colours(glass.phosphor)

    def _plan_stretch(self, glass: Glass, x: Field) -> None:
        shape = self.down.count, self.width
        self.first_dot = np.arange(self.down.count)[:, None] * self.across.count
        self.left_dot = np.zeros(shape, np.uint16)
        self.left_weight, self.right_weight = np.zeros((2, *shape), np.uint8)
        for rows in _planning_strips(self.down.count, self.width):
            y = glass.height_of(x, self.down.middles()[rows, None])
            u, exposure = glass.across(x, y), glass.exposure(x, y)
            self.left_dot[rows] = dot = self.across.before(u)
            self.right_weight[rows] = _weights(self.across.share_of_next(u, dot) * exposure)
            self.left_weight[rows] = _weights(exposure) - self.right_weight[rows]

    def _plan_scan(self, glass: Glass, x: Field) -> None:
        blocks = self.width // _BLOCK
        self.upper_line = np.empty((glass.height, blocks), np.int32)
        self.lower_weight, self.lines = np.zeros((2, glass.height, self.width), np.uint8)
        self.mask = _weights(glass.mask(self.width))
        for rows in _planning_strips(glass.height, self.width):
            v = glass.down(x, centres(glass.height)[rows, None])
            line = self.down.before(v[:, _BLOCK // 2 :: _BLOCK])
            self.upper_line[rows] = line * blocks + np.arange(blocks)
            share = self.down.share_of_next(v, line.repeat(_BLOCK, axis=1))
            self.lower_weight[rows] = _weights(share)
            self.lines[rows] = _weights(glass.lines(v))


@lru_cache(maxsize=1)
def _surroundings(glass: Glass) -> Packed:
    x = _columns(glass)
    room = np.zeros((glass.height, x.size, 4), np.uint8)
    for rows in _planning_strips(glass.height, x.size):
        for channel, light in enumerate(glass.surroundings(x, centres(glass.height)[rows, None])):
            room[rows, :, channel] = light
    return room.view(np.uint32)[..., 0]


def _phosphor_colours(phosphor: Phosphor) -> Packed:
    """Past full brightness the colour pales, and leaves room for the light of the room."""
    colours = np.outer(np.arange(_GAPLESS_LEVEL), phosphor)
    return packed(colours.clip(0, 255 - BRIGHTEST_SHEEN).astype(np.uint8))


def _planning_strips(height: int, width: int) -> Iterator[slice]:
    """Small ones, since the allocator keeps for good the most that a thread has used."""
    return strips(slice(0, height), slice(0, width), STRIP_PIXELS // 2)


def _columns(glass: Glass) -> Field:
    """Each column's x, and the last one's again up to a whole block."""
    return np.pad(centres(glass.width), (0, -glass.width % _BLOCK), "edge")[None]


def _weights(shares: Field) -> Bytes:
    """In 128ths. A negative one wraps round, and is read back as a signed byte."""
    return np.asarray(np.rint(shares * _WHOLE)).astype(np.int16).astype(np.uint8)


_plans: dict[Glass, _Plan] = {}


def prepare(glass: Glass) -> _Plan:
    """Does the slow part of making a `Tube`. A host may call it ahead, in another thread."""
    global _plans
    if (plan := _plans.get(glass)) is None:
        plan = _Plan(glass)
        # Programs go to and fro between a text mode and a graphics mode, so two are kept.
        _plans = dict([*_plans.items()][-1:]) | {glass: plan}
    return plan


def is_prepared(glass: Glass) -> bool:
    return glass in _plans
