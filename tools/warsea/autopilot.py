"""Plays the game by keys alone, knowing only what the screen says."""

import re

_POINTS_AT_A_NEW_SHIP = re.compile(r"► [ \d]\d ")


class Autopilot:
    """Buys ships from all over the stockpile, deals them round the theaters, and fires at will."""

    def __init__(self) -> None:
        self._tries = 0

    def keys(self, screen: str) -> str:
        """The names of the next keys to press, as a script has them."""
        rows = screen.splitlines()
        title, message, hints = rows[0], rows[-2], rows[-1]
        if "add or take out" in hints:
            self._tries += 1
            if "Press End" in message:
                return "End"
            step = "Right Down" if self._tries % 7 else "Down"
            return f"Enter {step}" if _POINTS_AT_A_NEW_SHIP.search(screen) else step
        if "DEPLOYMENT" in title:
            self._tries += 1
            if "Press End" in message or self._tries > 60:
                return "End"
            return (
                "Enter Space"
                if "Enter sends" in message
                else "Space"
                if self._tries % 7
                else "Down"
            )
        self._tries = 0
        return "A" if "fire all" in hints else "Enter"
