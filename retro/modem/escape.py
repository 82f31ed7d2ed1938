"""Tells the escape sequence from the same three bytes inside data."""

from retro.modem.settings import Register, Settings

ESCAPE_LENGTH = 3
HIGHEST_ESCAPE_BYTE = 127


class EscapeDetector:
    """Silence, three escape bytes, silence."""

    def __init__(self) -> None:
        self._count = 0
        self._silence = 0.0

    def feed(self, byte: int, settings: Settings) -> None:
        if byte != settings.registers[Register.ESCAPE] or byte > HIGHEST_ESCAPE_BYTE:
            self._count = 0
        elif settings.guard_seconds == 0:
            self._count += 1
        elif self._silence >= settings.guard_seconds:
            self._count = 1
        elif self._count:
            self._count += 1
        self._silence = 0.0

    def tick(self, seconds: float, settings: Settings) -> bool:
        """True once the second silence is complete."""
        self._silence += seconds
        return self._count == ESCAPE_LENGTH and self._silence >= settings.guard_seconds
