"""The manual check's questions, drawn from the games of Appendix A."""

import unicodedata
from typing import NamedTuple

from rom.appendix import DEDUCED, AppendixGame, appendix_games


class Question(NamedTuple):
    game: AppendixGame
    ply: int

    def __str__(self) -> str:
        side = "Blue" if self.ply % 2 else "Red"
        return f"{side}'s move {self.ply // 2 + 1} in {title_of(self.game)}"

    def accepts(self, answer: str) -> bool:
        # NFKC folds the full-width letters that a Chinese keyboard types.
        plain = "".join(unicodedata.normalize("NFKC", answer).split())
        return plain.upper() == self.game.moves[self.ply]


def title_of(game: AppendixGame) -> str:
    return f"{game.red} vs. {game.blue}"


def questions() -> list[Question]:
    """One for each move that was legible in the manual."""
    return [
        Question(game, ply)
        for game in appendix_games()
        for ply, move in enumerate(game.moves)
        if not move.endswith(DEDUCED)
    ]
