"""Reads the moves, comments and variations of a text record, in whichever notation fits."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from retro.xiangqi.errors import AmbiguousMoveError, FenError, InvalidMoveError, XiangqiError
from retro.xiangqi.fen import read_fen, write_fen
from retro.xiangqi.notation import Notation, notations_of, read_move
from retro.xiangqi.notation.chinese import RED_NUMERALS
from retro.xiangqi.pieces import Side
from retro.xiangqi.position import Position
from retro.xiangqi.records import limits, pgn
from retro.xiangqi.records.builder import Builder, Cursor, quoted, tidy, too_deep, too_many
from retro.xiangqi.records.record import Entry, Node, Record, RecordError
from retro.xiangqi.records.tags import RESULT_OF_WORD, UNKNOWN_RESULT
from retro.xiangqi.records.tokens import Sort, Token, tokens

_MARKS_OF_GLYPH = {"$1": "!", "$2": "?", "$3": "!!", "$4": "??", "$5": "!?", "$6": "?!"}


def read(entry: Entry, preamble: str, text: str) -> Record:
    """`preamble` is the prose and comments that stood before the first move."""
    stream = _merged(_within_limits(entry, tokens(text)))
    if pgn.VERSION_TAG in entry.tags:
        preamble = pgn.unescaped(preamble)
        stream = [Token(sort, pgn.unescaped(text)) for sort, text in stream]
    words = [text for sort, text in stream if sort is Sort.MOVE]
    start = _start(entry, stream, words)
    records: dict[Notation, Record] = {}
    errors: list[RecordError] = []
    for notation in _notations(entry, words):
        try:
            records[notation] = _Reader(Builder(entry, start, preamble), notation).read(stream)
        except RecordError as error:
            if error.partial is None:
                raise
            errors.append(error)
        # Lower-case coordinates are ICCS wherever they can be.
        if Notation.ICCS in records and words[0].islower():
            break
    if not records:
        raise max(errors, key=_progress)
    if len({tuple(record.moves) for record in records.values()}) > 1:
        titles = [notation.title for notation in records]
        advice = f'It reads as {" and as ".join(titles)}: add a tag such as [Format "{titles[0]}"]'
        builder = Builder(entry, start, preamble)
        builder.reject(builder.root, f"{quoted(words[0])} is ambiguous. {advice}")
    return next(iter(records.values()))


def _within_limits(entry: Entry, stream: Iterator[Token]) -> Iterator[Token]:
    """Refuses a game that is too big before any time goes into playing its moves."""
    depth = moves = 0
    for token in stream:
        depth = max(0, depth + (token.sort is Sort.OPEN) - (token.sort is Sort.CLOSE))
        moves += token.sort is Sort.MOVE
        if depth > limits.NESTING:
            raise too_deep(entry.place)
        if moves > limits.MOVES:
            raise too_many(entry.place)
        yield token


def _merged(stream: Iterator[Token]) -> list[Token]:
    """Makes one token of each run of comments, and of each run of marks."""
    merged = []
    for sort, run in groupby(stream, key=lambda token: token.sort):
        if sort is Sort.COMMENT:
            merged.append(Token(sort, "\n".join(text.strip() for _, text in run)))
        elif sort is Sort.MARKS:
            merged.append(Token(sort, " ".join(_MARKS_OF_GLYPH.get(text, text) for _, text in run)))
        else:
            merged += run
    return merged


def _progress(error: RecordError) -> tuple[int, bool]:
    """How well a notation fitted: the one that got furthest is the one to blame the file in."""
    plies = len(error.partial.moves) if error.partial else 0
    return plies, isinstance(error.__context__, AmbiguousMoveError)


def _notations(entry: Entry, words: list[str]) -> list[Notation]:
    fitting = notations_of(words[0]) if words else []
    stated = entry.tags.get("Format", "").strip().lower()
    if not stated and "pychess" in entry.tags.get("Site", ""):
        stated = Notation.CHESS.value
    named = [notation for notation in fitting if notation.value == stated]
    return named or fitting or [Notation.CHINESE]


def _start(entry: Entry, stream: list[Token], words: list[str]) -> Position:
    fen = entry.tags.get("FEN", Position.start().fen())
    try:
        board, turn, counters = read_fen(fen)
        if words and _blue_starts(stream, words):
            turn = Side.BLUE
        elif len(fen.split()) == 1 and not _red_can_start(fen, words):
            with suppress(FenError):
                return Position.from_fen(f"{fen} b")
        return Position.from_fen(write_fen(board, turn, counters))
    except FenError as error:
        raise RecordError(f"{entry.place}: {error}") from error


def _blue_starts(stream: list[Token], words: list[str]) -> bool:
    """Whether the moves show it, by dots in Red's place or by Blue's numerals coming first."""
    first = next(sort for sort, _ in stream if sort in (Sort.MOVE, Sort.ELLIPSIS))
    numerals = "".join(word[-1] for word in words[:2] if not word.isascii())
    return first is Sort.ELLIPSIS or bool(re.fullmatch(f"[1-9][{RED_NUMERALS}]", numerals))


def _red_can_start(fen: str, words: list[str]) -> bool:
    try:
        position = Position.from_fen(fen)
        if words:
            read_move(position, words[0])
    except XiangqiError as error:
        return isinstance(error, AmbiguousMoveError)
    return True


class _Line:
    """The line being read. It has no cursor once a bad move has ended it."""

    def __init__(self, cursor: Cursor | None) -> None:
        self.cursor = cursor
        self.before_last: Cursor | None = None
        self.last: Node | None = None
        self.introduction = ""


class _Reader:
    def __init__(self, builder: Builder, notation: Notation) -> None:
        self._builder = builder
        self._notation = notation
        self._lines = [_Line(builder.root)]

    def read(self, stream: list[Token]) -> Record:
        record = self._builder.record
        for sort, text in stream:
            line = self._lines[-1]
            if sort is Sort.OPEN:
                self._lines.append(_Line(line.cursor and line.before_last))
            elif sort is Sort.CLOSE and len(self._lines) > 1:
                self._lines.pop()
            elif sort is Sort.UNCLOSED_COMMENT:
                self._reject_main_line("a comment opens with { and never closes")
            elif line.cursor is None:
                continue
            elif sort is Sort.MOVE:
                self._move(line, line.cursor, text)
            elif sort is Sort.COMMENT:
                self._comment(line, text)
            elif sort is Sort.MARKS and line.last:
                line.last.marks += f" {text}" if text[0] == "$" or line.last.marks else text
            elif sort is Sort.RESULT and len(self._lines) == 1 and text in RESULT_OF_WORD:
                stated = record.tags.get("Result", UNKNOWN_RESULT)
                record.tags["Result"] = RESULT_OF_WORD[text] if stated == UNKNOWN_RESULT else stated
        if len(self._lines) > 1:
            self._reject_main_line("a variation opens with ( and never closes")
        return record

    def _move(self, line: _Line, cursor: Cursor, text: str) -> None:
        try:
            move = read_move(cursor.position, text, self._notation)
        except XiangqiError as error:
            self._builder.reject(cursor, f"{quoted(text)} {self._complaint(text, error)}")
            line.cursor = None
            return
        line.before_last, line.cursor = cursor, self._builder.add(cursor, move)
        line.last = cursor.choices[-1]
        line.last.introduction, line.introduction = line.introduction, ""

    def _complaint(self, text: str, error: XiangqiError) -> str:
        if isinstance(error, InvalidMoveError):
            like_the_rest = f" in {self._notation.title} notation, as the first one is"
            return f"is not a move{like_the_rest if notations_of(text) else ''}"
        return f"is {'ambiguous' if isinstance(error, AmbiguousMoveError) else 'illegal'}. {error}"

    def _comment(self, line: _Line, text: str) -> None:
        record = self._builder.record
        if line.last:
            line.last.comment = _joined(line.last.comment, text)
        elif len(self._lines) > 1:
            line.introduction = _joined(line.introduction, text)
        else:
            record.comment = _joined(record.comment, text)

    def _reject_main_line(self, complaint: str) -> None:
        assert self._lines[0].cursor is not None
        self._builder.reject(self._lines[0].cursor, complaint)


def _joined(comment: str, more: str) -> str:
    return f"{comment}\n{tidy(more)}".strip()
