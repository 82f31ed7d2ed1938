"""The graphics screen as a stack of layers, of which only the changed parts are drawn again."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce
from typing import Protocol

from retro.machine.machine import Machine
from retro.machine.scheduler import ticks
from retro.ui.pointer import ARROW
from videomodes import SCREEN, Adapter, Canvas, Pointer, Rect

_MOST_STALE_RECTS = 5


class Layer(Protocol):
    @property
    def rect(self) -> Rect:
        """Everything that `draw` may touch."""

    def draw(self, canvas: Canvas) -> None:
        """Draws the layer as it is now. Only what is inside `canvas.clip` matters."""


class Desktop:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.backdrop: list[Layer] = []
        self.windows: list[Layer] = []
        self.pointer: Pointer = ARROW
        self.pointer_stand: tuple[int, int] | None = None
        """Where to show the pointer when there is no device to move it."""
        self._stale: list[Rect] = []
        self._adapter: Adapter | None = None

    def invalidate(self, rect: Rect = SCREEN) -> None:
        """Has that part of the screen drawn again at the end of this tick."""
        rect = rect.clipped(SCREEN)
        if rect.empty:
            return
        while touching := [stale for stale in self._stale if stale.overlaps(rect)]:
            self._stale = [stale for stale in self._stale if stale not in touching]
            rect = reduce(Rect.union, touching, rect)
        self._stale.append(rect)
        if len(self._stale) > _MOST_STALE_RECTS:
            self._stale = [reduce(Rect.union, self._stale)]

    @contextmanager
    def showing(self, window: Layer) -> Iterator[None]:
        """Keeps a window on top for the length of a `with` block."""
        self.windows.append(window)
        self.invalidate(window.rect)
        try:
            yield
        finally:
            self.windows.remove(window)
            self.invalidate(window.rect)

    def enter_graphics(self) -> None:
        """Puts the adapter in graphics mode, if it is new or in text mode. Resets its palette."""
        if self._adapter is not self.machine.video or not self._adapter.graphics:
            self._adapter = self.machine.video
            self._adapter.graphics_mode()
            self.invalidate()

    async def run(self) -> None:
        """The screen's task, for Stage.SCREEN."""
        while True:
            self.repaint()
            await ticks()

    def repaint(self) -> None:
        self.enter_graphics()
        video, devices = self.machine.video, self.machine.input
        stale, self._stale = self._stale, []
        for rect in stale:
            for layer in (*self.backdrop, *self.windows):
                if layer.rect.overlaps(rect):
                    with video.canvas.clipped(rect.clipped(layer.rect)):
                        layer.draw(video.canvas)
        if devices.has_pointer:
            pointer = ARROW if self.windows else self.pointer
            video.show_pointer(pointer, devices.mouse.x, devices.mouse.y)
        elif self.pointer_stand is not None and not self.windows:
            video.show_pointer(self.pointer, *self.pointer_stand)
        else:
            video.show_pointer(None)
