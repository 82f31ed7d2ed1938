"""The place in a list that scrolls, with no picture of its own."""

from retro.machine.events import Event, Key, KeyPress, Wheel


class Selection:
    def __init__(self, count: int, rows: int, index: int = 0) -> None:
        self.count = count
        self.rows = rows
        self.index = self.top = 0
        self.select(index)

    @property
    def visible(self) -> range:
        return range(self.top, min(self.count, self.top + self.rows))

    def select(self, index: int) -> None:
        self.index = max(0, min(index, self.count - 1))
        self.top = min(max(self.top, self.index - self.rows + 1), self.index)

    def handle(self, event: Event) -> None:
        if isinstance(event, Wheel):
            self.select(self.index + event.steps)
        elif isinstance(event, KeyPress):
            steps = {
                Key.UP: -1,
                Key.DOWN: 1,
                Key.PGUP: -self.rows,
                Key.PGDN: self.rows,
                Key.HOME: -self.count,
                Key.END: self.count,
            }
            self.select(self.index + steps.get(event.key, 0))
