"""Cuts the moves of a text record into tokens, and tells its lines of moves from its prose."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from retro.xiangqi.notation import Notation, shape_of
from retro.xiangqi.records.tags import RESULT_OF_WORD
from retro.xiangqi.typography import DASHES

# One character for one, so that a span of the narrowed text is the same span of the original.
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F) if chr(wide) not in "｛｝；"}
_NARROW |= {ord(blank): ord(" ") for blank in "\t\x0b\x0c\x1a\0\xa0\u3000\u200b\ufeff"}
_NARROW |= {dash: ord("-") for dash in DASHES}

# A comment that was never closed stops where the next game plainly starts.
COMMENT = r'\{(?:[^}\n]++|\n(?!\n\[\w+ "))*+\}?'
RESULT = r"(?:1-0|0-1|1/2-1/2|½-½|0\.5-0\.5|\*)(?![-\w.])"
_CHINESE = shape_of(Notation.CHINESE)
_LETTERED = shape_of(*(notation for notation in Notation if notation is not Notation.CHINESE))
_MOVE = rf"(?:{_CHINESE}|{_LETTERED}(?:(?![0-9A-Za-z])|(?=[a-i][0-9][a-i][0-9])))"
_LABEL = r"(?i:[着著走][法子]|棋[谱譜]|[红紅黑]方?|moves?|red|black|blue) ?:"
_ELLIPSIS = r"(?:\.\.++|…++|--++)"
_NUMBER = r"(?:第 ?)?[0-9]{1,4}(?![0-9])(?: ?回合)?(?: ?[.、:](?!\.))?"
# A word that was surely meant for a move, though it is none.
_SLIP = r"(?:[^\W\d][!-~]{0,3}[0-9][!-~]{0,3}|\w{1,3}[进進退平]\w?)(?!\S)"

_MOVE_LINE = re.compile(
    rf' *+(?:{_LABEL} *|[-•] |")?(?:'
    rf"(?:{_NUMBER}[),;]? *)?(?:{_ELLIPSIS} *)*+{_MOVE}(?:{_MOVE}|(?![^\W\d]))"
    rf"|[0-9]{{1,4}} ?\.+ *(?:$|[{{(]|{_SLIP}|[!-/:-~]{{2,6}}(?: *$| +{_MOVE}))"
    rf"|[!-~]{{2,6}} +{_MOVE} +(?:{_NUMBER} *)?{_MOVE})"
)
# Once the moves have begun, a line that is shaped like theirs belongs to them, moves or not.
_GOES_ON = re.compile(
    rf" *+(?:[{{()$;!?]|{RESULT}|(?:{_SLIP}|[a-z]{{1,8}}) *$|{_SLIP} +{_MOVE}"
    r"|[0-9]{1,3}\.+(?: *[A-Za-z][!-~]{1,6}){1,2} *$)"
)
_TOKEN = re.compile(
    rf"(?P<line>\n\s*(?<=\n))| ++|(?P<COMMENT>{COMMENT})"
    rf"|;(?= *{_MOVE} *(?:[;\n]|\Z))|(?P<remark>;[^\n]*)"
    rf"|(?P<RESULT>{RESULT})|(?P<MOVE>{_MOVE})[+#]*\*?|(?P<MARKS>[!?]+|\$[0-9]{{1,3}})"
    rf"|(?P<ELLIPSIS>{_ELLIPSIS})|{_NUMBER}|{_LABEL}"
    rf"|(?P<OPEN>\((?=\s*+(?:[{{(]|{_MOVE}|{_ELLIPSIS}|[0-9]{{1,4}}(?: ?[.、]|\s+{_MOVE}))))"
    r"|(?P<aside>\([^(){}\n]*\)|\[[^\[\]{}\n]*\]|【[^【】{}\n]*】)|(?P<other_open>\()|(?P<CLOSE>\))"
    r"|(?P<word>\w[^\s(){};,]*)"
)
_IS_SLIP = re.compile(_SLIP)
_ENDINGS = {"resign", "resigns", "resigned", "mate", "checkmate", "check", "stalemate", "end"}


class Sort(Enum):
    MOVE = auto()
    MARKS = auto()
    COMMENT = auto()
    UNCLOSED_COMMENT = auto()
    ELLIPSIS = auto()
    OPEN = auto()
    CLOSE = auto()
    RESULT = auto()


class Token(NamedTuple):
    sort: Sort
    text: str


def narrowed(text: str) -> str:
    """The text with full-width letters, digits and signs, and odd blanks, made ASCII."""
    return text.translate(_NARROW)


def is_move_line(line: str) -> bool:
    """Whether a narrowed line holds moves, rather than a title or a sentence about them."""
    if not _MOVE_LINE.match(line):
        return False
    return line.lstrip()[0].isdigit() or "。" not in line.partition("{")[0]


def tokens(text: str) -> Iterator[Token]:
    """A word that stands where a move should is a MOVE, so that reading it reports it."""
    plain = narrowed(text)
    at = 0
    while match := _TOKEN.search(plain, at):
        name, at = match.lastgroup, match.end()
        original = text[match.start() : at]
        if name == "line":
            end = _end_of_prose(plain, at)
            if prose := text[at:end].strip():
                yield from _prose(prose)
            at = end
        elif name == "COMMENT":
            closed = original.endswith("}")
            yield Token(Sort.COMMENT if closed else Sort.UNCLOSED_COMMENT, original[1:-1])
        elif name in ("remark", "aside"):
            yield from _prose(original[1:] if name == "remark" else original[1:-1])
        elif name == "word":
            word = match[0]
            stray = word.isascii() and word.lower() not in _ENDINGS | RESULT_OF_WORD.keys()
            if stray or _IS_SLIP.fullmatch(word):
                yield Token(Sort.MOVE, word)
            else:
                yield from _prose(original)
        elif name == "other_open":
            yield Token(Sort.OPEN, "(")
        elif name is not None:
            yield Token(Sort[name], match[name])


def _end_of_prose(plain: str, start: int) -> int:
    """The end of the line if it is prose, or else its start."""
    end = plain.find("\n", start)
    line = plain[start:] if end < 0 else plain[start:end]
    if is_move_line(line) or _GOES_ON.match(line):
        return start
    return start + len(line.partition("{")[0])


def _prose(text: str) -> Iterator[Token]:
    if result := RESULT_OF_WORD.get(text.lower()):
        yield Token(Sort.RESULT, result)
    elif any(map(str.isalnum, text)):
        yield Token(Sort.COMMENT, text)
