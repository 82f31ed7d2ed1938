"""One line of text being typed, with no picture of its own."""

from retro.machine.events import Key, KeyPress


class LineEditor:
    """Text given at the start is replaced by typing, and kept by moving into it."""

    def __init__(self, limit: int, text: str = "") -> None:
        self.text = text[:limit]
        self.caret = len(self.text)
        self.selected = bool(text)
        self._limit = limit

    def handle(self, press: KeyPress) -> None:
        before, after = self.text[: self.caret], self.text[self.caret :]
        if press.char and press.char.isprintable():
            before = "" if self.selected else before
            if len(before + after) < self._limit:
                before += press.char
        elif press.key is Key.BACKSPACE:
            before = before[:-1]
        elif press.key is Key.DELETE:
            before, after = ("", "") if self.selected else (before, after[1:])
        elif press.key is Key.LEFT:
            before, after = before[:-1], before[-1:] + after
        elif press.key is Key.RIGHT:
            before, after = before + after[:1], after[1:]
        elif press.key is Key.HOME:
            before, after = "", before + after
        elif press.key is Key.END:
            before, after = before + after, ""
        else:
            return
        self.text, self.caret, self.selected = before + after, len(before), False
