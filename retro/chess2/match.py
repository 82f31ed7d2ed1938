"""The game being played, with the moves that Replay holds. It knows no screen."""

from collections.abc import Iterable

from retro.xiangqi import Game, Move, Outcome, Position, Record


class Match:
    def __init__(
        self, game: Game, taken_back: Iterable[Move] = (), declared: Outcome | None = None
    ) -> None:
        self.game = game
        self.taken_back = list(taken_back)
        """What Replay would make, next move first."""
        self.declared = declared
        """A resignation or an agreed draw."""
        self.unsaved = False
        self.record: Record | None = None
        """The record that was opened. Moves that leave its lines join it as variations."""

    @property
    def outcome(self) -> Outcome | None:
        return self.declared or self.game.outcome()

    @property
    def line(self) -> list[Move]:
        """The moves made, then those that Replay holds."""
        return [*self.game.moves, *self.taken_back]

    @property
    def untouched(self) -> bool:
        """Whether this is just a new game."""
        return not self.line and self.game.start == Position.start()

    def play(self, move: Move) -> None:
        """Raises IllegalMoveError. Any move but the next one held drops those held."""
        self.game.play(move)
        self.declared = None
        if self.taken_back[:1] == [move]:
            del self.taken_back[0]
        else:
            self.taken_back, self.unsaved = [], True
            if self.record is not None and self.record.first_moves:
                self.record.add_line(self.game.moves)

    def take_back(self) -> None:
        """Undoes a resignation or an agreed draw, or else the last move."""
        if self.declared is None:
            self.taken_back.insert(0, self.game.undo())
        self.declared = None

    @property
    def can_take_back(self) -> bool:
        return bool(self.declared or self.game.moves)
