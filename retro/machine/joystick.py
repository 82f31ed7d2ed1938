"""The joystick: two axes and two buttons that work as the mouse does."""

from typing import NamedTuple

from retro.machine.events import Button
from retro.machine.mouse import Mouse

DEAD_ZONE = 0.2
PIXELS_PER_TICK = 2.0


class Axis(NamedTuple):
    """An axis's calibration: what it reads at each end and at rest."""

    low: float = -1.0
    centre: float = 0.0
    high: float = 1.0

    def deflection(self, reading: float) -> float:
        """From -1 to 1, and 0 inside the dead zone."""
        offset = reading - self.centre
        reach = self.high - self.centre if offset > 0 else self.centre - self.low
        beyond = max(0.0, min(1.0, abs(offset) / reach) - DEAD_ZONE) / (1 - DEAD_ZONE)
        return beyond if offset > 0 else -beyond


class Joystick:
    """The host sets the raw readings; `buttons` is a bit mask."""

    def __init__(self) -> None:
        self.connected = False
        self.x = self.y = 0.0
        self.buttons = 0
        self._spare_x = self._spare_y = 0.0

    def steer(self, mouse: Mouse, x_axis: Axis, y_axis: Axis) -> None:
        self._spare_x += x_axis.deflection(self.x) * PIXELS_PER_TICK
        self._spare_y += y_axis.deflection(self.y) * PIXELS_PER_TICK
        dx, dy = int(self._spare_x), int(self._spare_y)
        self._spare_x -= dx
        self._spare_y -= dy
        mouse.move_to(mouse.x + dx, mouse.y + dy)
        for button in Button:
            mouse.set_button(button, bool(self.buttons & button.value))
