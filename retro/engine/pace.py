"""How long to think. The caller keeps the clock and passes in the seconds that have gone by."""

from retro.engine.engine import Search

# Time saved or overspent is made up over about this many moves.
CATCH_UP_MOVES = 4
LONGEST_SHARE = 3.0
CLOCK_MARGIN_SECONDS = 0.03
MOVES_EXPECTED = 28


class Pace:
    """Set Time: keeps the average move close to a number of seconds.

    Book moves and forced moves are played at once, and the time that they save is used later.
    """

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._saved = 0.0

    @property
    def allowance(self) -> float:
        """The seconds that the next move may take."""
        fair = self.seconds + self._saved / CATCH_UP_MOVES
        return max(self.seconds / LONGEST_SHARE, min(fair, self.seconds * LONGEST_SHARE))

    def is_time(self, search: Search, elapsed: float) -> bool:
        """Whether to play the best move now."""
        return search.finished or search.choices == 1 or elapsed >= self.allowance

    def spend(self, elapsed: float) -> None:
        """Records how long a move took."""
        self._saved += self.seconds - elapsed


def share_of_clock(remaining: float, increment: float, moves_to_go: int | None) -> float:
    """The seconds to give a move when the game has a clock."""
    usable = max(remaining - CLOCK_MARGIN_SECONDS, 0.0)
    return min(usable / (moves_to_go or MOVES_EXPECTED) + 0.8 * increment, 0.7 * usable)
