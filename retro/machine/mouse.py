"""The mouse driver, which the joystick also steers."""

from collections.abc import Callable

from retro.machine.events import Button, ButtonPress, ButtonRelease, Event, PointerMove
from retro.machine.scheduler import ticks_in
from videomodes import SCREEN

DOUBLE_CLICK_TICKS = ticks_in(0.45)
DOUBLE_CLICK_PIXELS = 3


class Mouse:
    def __init__(self, report: Callable[[Event], None]) -> None:
        self._report = report
        self.x, self.y = SCREEN.centre
        self.held: set[Button] = set()
        self._last_press: ButtonPress | None = None
        self._ticks_since_press = 0

    def move_to(self, x: int, y: int) -> None:
        place = min(max(x, 0), SCREEN.width - 1), min(max(y, 0), SCREEN.height - 1)
        if place != (self.x, self.y):
            self.x, self.y = place
            self._report(PointerMove(*place))

    def set_button(self, button: Button, down: bool) -> None:
        if down == (button in self.held):
            return
        self.held ^= {button}
        if down:
            self._last_press = ButtonPress(button, self.x, self.y, self._is_double(button))
            self._ticks_since_press = 0
            self._report(self._last_press)
        else:
            self._report(ButtonRelease(button, self.x, self.y))

    def let_go(self) -> None:
        """Releases the buttons where they went down, so that a broken-off drag does nothing."""
        if self.held and self._last_press is not None:
            self.move_to(self._last_press.x, self._last_press.y)
        for button in Button:
            self.set_button(button, False)

    def tick(self) -> None:
        self._ticks_since_press += 1

    def _is_double(self, button: Button) -> bool:
        last = self._last_press
        return (
            last is not None
            and last.button is button
            and not last.double
            and self._ticks_since_press <= DOUBLE_CLICK_TICKS
            and max(abs(last.x - self.x), abs(last.y - self.y)) <= DOUBLE_CLICK_PIXELS
        )
