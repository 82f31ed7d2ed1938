"""The line of text that is on its way out."""

from retro.link.lines import NEWLINE


class Outgoing:
    """True while bytes of it remain."""

    def __init__(self) -> None:
        self._bytes = bytearray()
        self._may_cut_short = False

    def __bool__(self) -> bool:
        return bool(self._bytes)

    def load(self, line: bytes, may_cut_short: bool = False) -> None:
        """Replaces what remains."""
        self._bytes[:], self._may_cut_short = line, may_cut_short

    def cut_short(self) -> None:
        """Ends a greeting or a probe early, for something that matters more."""
        if self._may_cut_short and len(self._bytes) > len(NEWLINE):
            self._bytes[:] = NEWLINE

    def take(self, limit: int) -> bytes:
        taken = bytes(self._bytes[:limit])
        del self._bytes[:limit]
        return taken
