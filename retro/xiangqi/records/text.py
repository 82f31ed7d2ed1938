"""Finds the games of a text file: PGN, WXF, FEN lines, labelled exports and plain lists of moves.

They are read as one format, since people mix them: a header of any style, and then moves. Only the
headers are read here, so that a large file is listed quickly.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from retro.xiangqi.records import limits, movetext, pgn, tags
from retro.xiangqi.records.record import Entry, Found, Record, RecordError
from retro.xiangqi.records.tokens import COMMENT, RESULT, is_move_line, narrowed

_LONGEST_LINE_START = 400
_BLANKS = re.compile(r"[\s\ufeff\u200b\x1a\0]*")
_TAG = re.compile(
    r'\[ *(\w{1,64})\s{0,9}"((?:[^"\\]++|\\.)*+)" *\]'
    # As people type them: with bare or curly quotes inside, or other quotes around.
    r"""|[\[［] *(\w{1,64})[ \t\xa0\u3000]*["'“”＂‘](.{0,1000}?)["'“”＂’] *[\]］]"""
)
# With quotes or its bracket missing. It must not pass for prose, or a FEN would go unnoticed.
_BROKEN_TAG = re.compile(r'\[ *(?P<label>\w{1,64}) +"?(?P<value>[^"\]]*)')
_COMMENT = re.compile(COMMENT)
_BOARD = r"[0-9A-Za-z]{1,12}(?:/[0-9A-Za-z]{1,12}){6,12}"
_FEN_LINE = re.compile(
    rf"""(?:[0-9]+[.)] *|[\w ]{{1,40}}: *|(?i:position +)?(?i:fen +))?"""
    rf"""["']?({_BOARD}(?: +(?!moves)[A-Za-z]{{1,5}}\b)?"""
    r"""(?: +-+){0,2}(?: +[0-9]+(?![.\w])){0,2})["']?(?: +moves\b)?"""
    r"|(?:position +)?startpos(?: +moves\b)?"
)
_LABEL_LINE = re.compile(
    r"(?P<label>\w{1,12}) *:|(?P<keyword>FORMAT|GAME|RED|BLACK|RESULT|DATE|EVENT|SITE|AUTHOR|FEN)\b"
)
_WXF_START = re.compile(r"START\s*\{|START *$", re.IGNORECASE)
_RESULT = re.compile(RESULT)
# What may end a game's moves, and what hides such things.
_LANDMARK = re.compile(
    r"(?=[{;()}\[01½*\n])"
    rf"(?:{COMMENT}|;[^\n]*|(?P<open>\()|(?P<close>\))|(?P<end>\}}\s*(?i:END))"
    rf'|(?P<tag>\[ *\w+ *["“])|(?<![-\w.=+/])(?P<result>{RESULT})'
    r"|\n(?P<restart>[ \t]*+(?=[1１] ?[.．][^.]))"
    rf"|\n[ \t]*+(?P<header>(?=(?i:position|startpos|fen\b)|{_BOARD}|FORMAT\b|\w{{1,12}} *[:：])))"
)
_TRAILING_COMMENTS = re.compile(rf"(?:[ \t]*+\n?{COMMENT})*")
_SECOND_NUMBER = re.compile(r"\s[2２] ?[.．]")
_MUST_BE_MOVES = re.compile(rf"{RESULT}|1\. *[!-~]{{1,7}}(?: +[!-~]{{1,7}})?(?: *$| +2\.)")


@dataclass
class _Header:
    pairs: dict[str, str] = field(default_factory=dict)
    preamble: list[str] = field(default_factory=list)
    # Whether it is a game even with no moves.
    stands_alone: bool = False
    has_moves: bool = False
    end: int = 0

    def add(self, label: str, value: str, after_gap: bool) -> bool:
        """Returns False if the tag must be the next game's."""
        name = tags.NAME_OF_LABEL.get(label.lower(), label)
        if name in self.pairs and (after_gap or "FEN" in self.pairs):
            return False
        if not self.pairs:
            # What came before was the last game's footer, or the file's own title.
            self.preamble.clear()
        self.pairs[name] = value
        self.stands_alone |= name == "FEN" and bool(value)
        return True


def scan(text: str) -> Iterator[Found]:
    at = 0
    while at < len(text):
        header = _read_header(text, at)
        at = _end_of_moves(text, header) if header.has_moves else header.end
        if header.has_moves or header.stands_alone:
            pairs = header.pairs
            if pgn.VERSION_TAG in pairs:
                pairs = {name: pgn.unescaped(value) for name, value in pairs.items()}
            preamble = "\n".join(header.preamble)
            yield tags.standard(pairs.items()), partial(_read, text, header.end, at, preamble)


def _read(text: str, start: int, end: int, preamble: str, entry: Entry) -> Record:
    return movetext.read(entry, preamble, re.sub(r"(?i)\}\s*END\Z", "", text[start:end]))


def _too_long() -> RecordError:
    return RecordError(f"a game is over {limits.GAME_CHARACTERS:,} characters, the limit")


def _read_header(text: str, start: int) -> _Header:
    header = _Header(end=start)
    while not header.has_moves:
        blanks = _BLANKS.match(text, header.end)
        assert blanks is not None
        header.end = blanks.end()
        if header.end - start > limits.GAME_CHARACTERS:
            raise _too_long()
        if header.end == len(text) or not _read_item(text, header, blanks[0].count("\n") > 1):
            break
    return header


def _read_item(text: str, header: _Header, after_gap: bool) -> bool:
    """Takes a tag, a comment or a line into the header. Returns False at the next game's."""
    at = header.end
    if tag := _TAG.match(text, at):
        value = re.sub(r'\\(["\\])', r"\1", tag[2]) if tag[1] and "\\" in tag[2] else tag[2]
        if not header.add(tag[1] or tag[3], value if tag[1] else tag[4], after_gap):
            return False
        header.stands_alone, header.end = True, tag.end()
    elif (comment := _COMMENT.match(text, at)) and comment[0].endswith("}"):
        header.preamble.append(comment[0][1:-1])
        header.end = comment.end()
    else:
        return _read_line(text, header, after_gap)
    return True


def _read_line(text: str, header: _Header, after_gap: bool) -> bool:
    at = header.end
    end = text.find("\n", at)
    end = len(text) if end < 0 else end
    line = narrowed(text[at : min(end, at + _LONGEST_LINE_START)])
    result = _RESULT.match(line)
    if fen := _FEN_LINE.match(line):
        if not header.add("FEN", fen[1] or "", after_gap):
            return False
        header.stands_alone, header.end = True, at + fen.end()
    elif start := _WXF_START.match(line):
        header.stands_alone, header.end = True, at + start.end()
    elif result and is_move_line(line[result.end() :]):
        header.pairs["Result"], header.end = result[0], at + result.end()
    elif (
        is_move_line(line) or line[0] == "{" or (header.stands_alone and _MUST_BE_MOVES.match(line))
    ):
        header.has_moves = True
    elif (tag := _BROKEN_TAG.match(line)) and tag["label"].lower() in tags.NAME_OF_LABEL:
        if not header.add(tag["label"], tag["value"], after_gap):
            return False
        header.end = end
    elif (label := _LABEL_LINE.match(line)) and (name := _name_of(label)):
        value = text[at + label.end() : end].strip()
        # WXF follows a name with a rating and more, after semicolons.
        value = value.partition(";")[0].strip() if label["keyword"] else value
        if not header.add(name, value, after_gap):
            return False
        header.end = end
    else:
        prose = text[at:end].lstrip(";%# ").rstrip()
        if any(map(str.isalnum, prose)) and not re.fullmatch(r"\w+ *:|\}\s*END", line.strip()):
            header.preamble.append(prose)
        header.end = end
    return True


def _name_of(label: re.Match[str]) -> str | None:
    return tags.NAME_OF_LABEL.get((label["label"] or label["keyword"]).lower())


def _end_of_moves(text: str, header: _Header) -> int:
    start = searched = header.end
    depth = 0
    horizon = start + limits.GAME_CHARACTERS
    for mark in _LANDMARK.finditer(text, start, horizon):
        name = mark.lastgroup
        if name in ("open", "close"):
            depth = depth + 1 if name == "open" else max(depth - 1, 0)
            if depth > limits.NESTING:
                raise RecordError(f"variations are nested over {limits.NESTING} deep, the limit")
        elif name == "end":
            return mark.end()
        elif name == "tag" or (name == "header" and _starts_game(text, mark.end(), header)):
            if mark.start() > start:
                return mark.start()
        elif name == "restart" and not depth:
            if _SECOND_NUMBER.search(text, searched, mark.start()):
                return mark.start()
            searched = mark.start()
        elif name == "result" and not depth and (end := _end_at_result(text, start, mark)):
            return end
    if horizon < len(text):
        raise _too_long()
    return len(text)


def _starts_game(text: str, at: int, header: _Header) -> bool:
    line = narrowed(text[at : at + _LONGEST_LINE_START].partition("\n")[0])
    label = _LABEL_LINE.match(line)
    repeated = label is not None and _name_of(label) in header.pairs and not is_move_line(line)
    return repeated or _FEN_LINE.match(line) is not None


def _end_at_result(text: str, start: int, result: re.Match[str]) -> int | None:
    """Where the game ends, or None if this is no result but a star on a move."""
    rest = narrowed(text[result.end() : result.end() + _LONGEST_LINE_START])
    if is_move_line(rest.partition("\n")[0]):
        # Lists with a game on each line put the result first.
        if result.start() > start and text[result.start() - 1] == "\n":
            return result.start()
        if result[0] == "*":
            return None
    if result[0] == "*" and re.match(r"\s+(?!1\.)[0-9]{1,4}\.[^0-9]", rest):
        return None
    comments = _TRAILING_COMMENTS.match(text, result.end())
    assert comments is not None
    return comments.end()
