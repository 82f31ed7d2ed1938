"""Writes a record as PGN, with its comments and variations."""

import re
from collections.abc import Iterator

from retro.xiangqi.notation import Notation, write_move
from retro.xiangqi.pieces import Side
from retro.xiangqi.position import Position
from retro.xiangqi.records.record import Node, Record, move_label
from retro.xiangqi.records.tags import UNKNOWN_RESULT

# PGN cannot hold a brace in a comment or a line break in a tag. Version 1 writes such characters
# as &#125;, and only a file with this tag is read so.
VERSION_TAG = "CelestialRiver"
_VERSION = "1"
_UNSAFE_IN_TAG = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]|&(?=#)")
_UNSAFE_IN_COMMENT = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f{}]|&(?=#)|(?<=\n)[\[%]")
_NOT_IN_NAME = re.compile(r"\W")
_ESCAPE = re.compile(r"&#([0-9]{1,4});")
_ROSTER = ("Event", "Site", "Date", "Round", "Red", "Black")
_LINE_WIDTH = 79


def write_pgn(record: Record, notation: Notation = Notation.ICCS) -> str:
    """The game as text, to be saved as UTF-8. Reading it gives the same record back."""
    result = record.tags.get("Result", UNKNOWN_RESULT)
    words = [
        *_comment(record.comment),
        *_line(record.start, record.start, 0, record.first_moves, notation),
        result,
    ]
    lines = [*_tag_lines(record, result, notation), "", words[0]]
    for word in words[1:]:
        if len(lines[-1]) + len(word) < _LINE_WIDTH:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return "\n".join(lines) + "\n"


def unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda escape: chr(int(escape[1])), text)


def _escaped(unsafe: re.Pattern[str], text: str) -> str:
    return unsafe.sub(lambda character: f"&#{ord(character[0])};", text)


def _tag_lines(record: Record, result: str, notation: Notation) -> Iterator[str]:
    tags = {"Game": "", **dict.fromkeys(_ROSTER, ""), "Result": "", **record.tags}
    # These described the file that the record came from.
    for stale in ("FEN", "SetUp", "PlyCount", "Format", VERSION_TAG):
        tags.pop(stale, None)
    tags |= {"Game": "Chinese Chess", "Result": result}
    if record.start.fen() != Position.start().fen():
        tags["FEN"] = record.start.fen()
    tags |= {"Format": notation.title, VERSION_TAG: _VERSION}
    for name, value in tags.items():
        text = _escaped(_UNSAFE_IN_TAG, value).replace("\\", "\\\\").replace('"', '\\"')
        yield f'[{_NOT_IN_NAME.sub("_", name)} "{text}"]'


def _comment(text: str) -> list[str]:
    return [f"{{{_escaped(_UNSAFE_IN_COMMENT, text)}}}"] if text else []


def _line(
    start: Position, position: Position, ply: int, choices: list[Node], notation: Notation
) -> list[str]:
    words: list[str] = []
    interrupted = True
    while choices:
        node, *alternatives = choices
        text = write_move(position, node.move, notation)
        if notation is Notation.ICCS:
            text = f"{text[:2]}-{text[2:]}".upper()
        if position.turn is Side.RED or interrupted:
            text = f"{move_label(start, ply)} {text}"
        words += [*_comment(node.introduction), text + node.marks, *_comment(node.comment)]
        for alternative in alternatives:
            variation = _line(start, position, ply, [alternative], notation)
            variation[0] = f"({variation[0]}"
            variation[-1] += ")"
            words += variation
        interrupted = bool(alternatives or node.comment)
        position, ply, choices = position.after(node.move), ply + 1, node.replies
    return words
