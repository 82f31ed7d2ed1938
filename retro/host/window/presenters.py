"""Two ways to put a frame in the window: as a texture, or by hand where there is no GPU."""

from typing import Final

import numpy as np
import pygame
from pygame._sdl2.video import Renderer, Texture

from retro.host.window.scaling import Packed, Stretch, blend, picture_area, whole_factor
from videomodes import Frame, Monitor

_NEAREST, _LINEAR = 0, 1
# What most windows hold, so that a blit is a plain copy.
_BYTE_ORDER: Final = "BGRA"
# Larger arrays come fresh from the system each time, which costs more than the scaling.
_STRIP_PIXELS = 30_000


class TexturePresenter:
    def __init__(self, window: pygame.Window, renderer: Renderer) -> None:
        self._window = window
        self._renderer = renderer
        self._layout: object = None

    def forget(self) -> None:
        self._layout = None

    def present(self, frame: Frame, monitor: Monitor) -> None:
        lines, columns = frame.indices.shape
        area = picture_area(*self._window.size)
        if self._layout != (layout := (lines, columns, area, monitor)):
            self._layout = layout
            enlarged = (
                columns * whole_factor(columns, area.width),
                lines * whole_factor(lines, area.height),
            )
            self._source = Texture(
                self._renderer, (columns, lines), streaming=True, scale_quality=_NEAREST
            )
            self._enlarged = Texture(self._renderer, enlarged, target=True, scale_quality=_LINEAR)
            self._scanlines = self._scanline_texture(monitor, lines, area.height)
        image = pygame.image.frombuffer(frame.indices.tobytes(), (columns, lines), "P")
        image.set_palette(monitor.glow(frame.palette).tolist())
        self._source.update(image)
        self._renderer.target = self._enlarged
        self._source.draw()
        self._renderer.target = None
        self._renderer.draw_color = "black"
        self._renderer.clear()
        self._enlarged.draw(dstrect=area)
        if self._scanlines is not None:
            self._scanlines.draw(dstrect=area)
        self._renderer.present()

    def _scanline_texture(self, monitor: Monitor, lines: int, rows: int) -> Texture | None:
        brightness = monitor.row_brightness(lines, rows)
        if brightness is None:
            return None
        shade = np.zeros((rows, 4), np.uint8)
        shade[:, 3] = 255 * (1 - brightness)
        image = pygame.image.frombuffer(shade.tobytes(), (1, rows), "RGBA")
        return Texture.from_surface(self._renderer, image)


class SurfacePresenter:
    """Scales only the part of the frame that changed."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._layout: object = None

    def forget(self) -> None:
        self._layout = None

    def present(self, frame: Frame, monitor: Monitor) -> None:
        surface = self._window.get_surface()
        lines, columns = frame.indices.shape
        blue_first = np.pad(monitor.glow(frame.palette)[:, ::-1], ((0, 0), (0, 1)))
        picture = blue_first.view(np.uint32)[:, 0].take(frame.indices, mode="clip")
        if self._layout != (layout := (lines, columns, surface.get_size(), monitor)):
            self._layout = layout
            self._area = picture_area(*surface.get_size())
            self._across = Stretch(columns, self._area.width)
            self._down = Stretch(lines, self._area.height)
            self._brightness = monitor.row_brightness(lines, self._area.height)
            self._shown = ~picture
            surface.fill("black")
        changed = picture != self._shown
        self._shown = picture
        for first, last in _bands(np.flatnonzero(changed.any(axis=1))):
            xs = np.flatnonzero(changed[first : last + 1].any(axis=0))
            self._draw(
                surface, self._down.affected(first, last), self._across.affected(xs[0], xs[-1])
            )
        self._window.flip()

    def _draw(self, surface: pygame.Surface, rows: slice, columns: slice) -> None:
        if rows.start >= rows.stop or columns.start >= columns.stop:
            return
        height = max(1, _STRIP_PIXELS // (columns.stop - columns.start))
        for top in range(rows.start, rows.stop, height):
            strip = self._scaled(slice(top, min(top + height, rows.stop)), columns)
            image = pygame.image.frombuffer(strip.data, strip.shape[::-1], _BYTE_ORDER)
            image.set_alpha(None)
            surface.blit(image, (self._area.x + columns.start, self._area.y + top))

    def _scaled(self, rows: slice, columns: slice) -> Packed:
        part = self._shown[self._down.needed(rows), self._across.needed(columns)]
        scaled = self._down.apply(self._across.apply(part, columns, axis=1), rows, axis=0)
        if self._brightness is None:
            return scaled
        darkness: Packed = (256 * (1 - self._brightness[rows, None])).astype(np.uint32)
        return blend(scaled, np.uint32(0), darkness)


def _bands(rows: np.ndarray) -> list[tuple[int, int]]:
    """Runs of changed rows. Runs that are close are joined, since each has a fixed cost."""
    runs = np.split(rows, np.flatnonzero(np.diff(rows) > 12) + 1)
    return [(int(run[0]), int(run[-1])) for run in runs if len(run)]
