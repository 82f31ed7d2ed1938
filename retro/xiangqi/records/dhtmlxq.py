"""DhtmlXQ, the forum markup of dpxq.com. A point is two digits, counted from the top left."""

import re
from collections.abc import Iterator
from functools import partial

from retro.xiangqi.errors import FenError
from retro.xiangqi.pieces import Piece, Side
from retro.xiangqi.points import CELL, RANKS, Move, Point
from retro.xiangqi.position import Position
from retro.xiangqi.records import limits, tags
from retro.xiangqi.records.builder import Builder, Cursor, quoted, start_position, tidy
from retro.xiangqi.records.record import Entry, Found, Record, RecordError
from retro.xiangqi.records.xqf import PIECE_ORDER

_OPENER = re.compile(r"\[DhtmlXQ(?:HTML|iFrame)?\]", re.IGNORECASE)
_ANY_FIELD = re.compile(r"\[DhtmlXQ_", re.IGNORECASE)
_PGN_TAG = re.compile(r'\s*\[\w+ +"')
# Writers misspell closing tags, so a field runs to the next tag of any name.
_FIELD = re.compile(r"\[DhtmlXQ_(\w+)\](.*?)(?=\[/?DhtmlXQ|\Z)", re.IGNORECASE | re.DOTALL)
# The parent branch, the ply at which this one leaves it, and this one's number.
_BRANCH = re.compile(r"move_([0-9]{1,6})_([0-9]{1,6})_([0-9]{1,6})")
_MOVE = re.compile("[0-9]{4}")
_BREAK = re.compile(r"\|\||<br ?/?>")

Fields = dict[str, str]


def recognises(text: str) -> bool:
    return not _PGN_TAG.match(text) and _ANY_FIELD.search(text) is not None


def scan(text: str) -> Iterator[Found]:
    starts = [0, *(opener.start() for opener in _OPENER.finditer(text))]
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        if end - start > limits.GAME_CHARACTERS:
            raise RecordError(f"a game is over {limits.GAME_CHARACTERS:,} characters, the limit")
        fields = _fields(text[start:end])
        if fields.keys() & {"movelist", "binit", "fen"}:
            named = (pair for pair in fields.items() if pair[0] in tags.NAME_OF_LABEL)
            yield tags.standard(named), partial(_read, text, start, end)


def _fields(text: str) -> Fields:
    fields: Fields = {}
    for name, value in _FIELD.findall(text):
        fields[name.lower()] = value.strip() or fields.get(name.lower(), "")
    return fields


def _read(text: str, start: int, end: int, entry: Entry) -> Record:
    fields = _fields(text[start:end])
    main_line = _codes(fields.get("movelist", ""))
    first_move = _move(main_line[0]) if main_line else None
    stated = Side.BLUE if fields.get("firstnum") == "1" else Side.RED
    position = start_position(entry, _pieces(fields, entry), first_move, stated)
    builder = Builder(entry, position, _comment(fields, 0, 0))
    # For each branch, the place before each of its plies.
    places = {0: _add_branch(builder, builder.root, main_line, fields, 0)}
    branches = [branch for name in fields if (branch := _BRANCH.fullmatch(name))]
    for branch in sorted(branches, key=lambda branch: int(branch[3])):
        parent, ply, number = map(int, branch.groups())
        fork = places.get(parent, {}).get(ply)
        if fork is None:
            builder.record.warnings.append(f"{entry.place}: variation {number} follows no move")
        else:
            places[number] = _add_branch(builder, fork, _codes(fields[branch[0]]), fields, number)
    return builder.record


def _add_branch(
    builder: Builder, cursor: Cursor, codes: list[str], fields: Fields, number: int
) -> dict[int, Cursor]:
    places = {cursor.ply + 1: cursor}
    for code in codes:
        move = _move(code)
        if move is None:
            builder.reject(cursor, f"{quoted(code)} is not a move of four digits")
            break
        after = builder.try_add(cursor, move, _comment(fields, number, cursor.ply + 1))
        if after is None:
            break
        cursor = places[after.ply + 1] = after
    return places


def _pieces(fields: Fields, entry: Entry) -> dict[Point, Piece]:
    digits = "".join(fields.get("binit", "").split())
    if not digits:
        try:
            fen = fields.get("fen")
            return dict((Position.from_fen(fen) if fen else Position.start()).pieces)
        except FenError as error:
            raise RecordError(f"{entry.place}: {error}") from error
    if not re.fullmatch("[0-9]{64}", digits):
        raise RecordError(f"{entry.place}: the start position (binit) is not 64 digits")
    points = (_point(digits[at : at + 2]) for at in range(0, len(digits), 2))
    return {at: piece for at, piece in zip(points, PIECE_ORDER, strict=True) if at in CELL}


def _codes(digits: str) -> list[str]:
    digits = "".join(digits.split())
    return [digits[at : at + 4] for at in range(0, len(digits), 4)]


def _move(code: str) -> Move | None:
    return Move(_point(code[:2]), _point(code[2:])) if _MOVE.fullmatch(code) else None


def _point(digits: str) -> Point:
    return Point(int(digits[0]), RANKS - 1 - int(digits[1]))


def _comment(fields: Fields, branch: int, ply: int) -> str:
    text = fields.get(f"comment{branch}_{ply}") or ("" if branch else fields.get(f"comment{ply}"))
    return tidy(_BREAK.sub("\n", text or ""))
