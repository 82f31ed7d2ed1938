"""A game in brief: a line about it, and the bare list of its moves."""

from collections.abc import Mapping
from typing import NamedTuple

from retro.xiangqi.game import Game
from retro.xiangqi.notation import Notation, write_move
from retro.xiangqi.records.tags import UNKNOWN_RESULT


class Summary(NamedTuple):
    """Each part is printable, on one line, and empty if the record does not say."""

    players: str
    event: str
    result: str


def summary(tags: Mapping[str, str]) -> Summary:
    def tag(name: str) -> str:
        printable = (letter if letter.isprintable() else " " for letter in tags.get(name, ""))
        value = " ".join("".join(printable).split())
        return value if value.strip("?.") else ""

    red, blue, result = tag("Red"), tag("Black"), tag("Result")
    players = f"{red or '?'} - {blue or '?'}" if red or blue else ""
    event = f"{tag('Title') or tag('Event')} {tag('Date')}".strip()
    return Summary(players, event, "" if result == UNKNOWN_RESULT else result)


def move_lines(game: Game, notation: Notation) -> str:
    return "".join(
        f"{write_move(position, move, notation)}\n"
        for position, move in zip(game.positions, game.moves, strict=False)
    )
