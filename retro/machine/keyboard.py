"""The keyboard, with typematic repeat."""

from collections.abc import Callable, Hashable

from retro.machine.events import KeyPress
from retro.machine.scheduler import ticks_in

REPEAT_DELAY_TICKS = ticks_in(0.5)
REPEAT_PERIOD_TICKS = ticks_in(1 / 15)


class Keyboard:
    """Only the key pressed last repeats. `switch` is whatever tells one key from another."""

    def __init__(self, report: Callable[[KeyPress], None]) -> None:
        self._report = report
        self._held: tuple[Hashable, KeyPress] | None = None
        self._countdown = 0

    def press(self, switch: Hashable, key: KeyPress) -> None:
        self._held, self._countdown = (switch, key), REPEAT_DELAY_TICKS
        self._report(key)

    def release(self, switch: Hashable) -> None:
        if self._held is not None and self._held[0] == switch:
            self._held = None

    def release_all(self) -> None:
        self._held = None

    def tick(self) -> None:
        if self._held is None:
            return
        self._countdown -= 1
        if self._countdown == 0:
            self._countdown = REPEAT_PERIOD_TICKS
            self._report(self._held[1])
