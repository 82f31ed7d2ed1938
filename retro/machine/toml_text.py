"""Reads TOML as people really save and type it."""

import codecs
import re
import tomllib
import unicodedata
from typing import Any

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_END_OF_DOS_FILE = "\x1a"
# A value that lacks its quotes, has curly ones, or is TRUE or FALSE in capitals.
_LOOSE_VALUE = re.compile(
    r"""^([^\S\n]*[\w-]+)[^\S\n]*=[^\S\n]*
    (?:[“”‘’]([^“”‘’'\n]*)[“”‘’]|([A-Za-z/][\w/.:-]*))
    [^\S\n]*(\#.*)?$""",
    re.MULTILINE | re.VERBOSE,
)


class TomlError(ValueError):
    pass


def decode(data: bytes) -> str:
    """Text from any of the encodings that Notepad offers, with plain line ends."""
    marked = (name for mark, name in _BYTE_ORDER_MARKS.items() if data.startswith(mark))
    unmarked = {0: "utf-16-be", 1: "utf-16-le"}.get(data.find(0, 0, 2), "utf-8")
    try:
        text = data.decode(next(marked, unmarked))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return re.sub(r"\r+\n?", "\n", text).rstrip(_END_OF_DOS_FILE + "\n") + "\n"


def _tidy(loose: re.Match[str]) -> str:
    key, quoted, bare, _ = loose.groups()
    if bare is not None and bare.lower() in ("true", "false"):
        return f"{key} = {bare.lower()}"
    return f"{key} = '{bare or quoted}'"


def parse(text: str) -> dict[str, Any]:
    """The document, with its top-level keys in lower case. Raises TomlError."""
    try:
        try:
            document = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            document = tomllib.loads(_LOOSE_VALUE.sub(_tidy, text.replace("\xa0", " ")))
    except ValueError as error:
        raise TomlError(f"it is damaged or cut short: {error}") from None
    except RecursionError:
        raise TomlError("it is damaged: its lists are nested too deeply") from None
    return {key.lower(): value for key, value in document.items()}


def word(value: object) -> str:
    """A value as it is meant, whatever its type, case, width or spacing."""
    return " ".join(unicodedata.normalize("NFKC", str(value)).lower().split())


def whole_number(value: object) -> int | None:
    digits = word(value)
    return int(digits) if digits.isdecimal() and len(digits) < 10 else None


def line_of(key: str, text: str) -> int | None:
    """The number of the line that sets `key`."""
    found = re.search(rf"^[ \t]*[\[\"']?{re.escape(key)}\b", text, re.IGNORECASE | re.MULTILINE)
    return None if found is None else text.count("\n", 0, found.start()) + 1


def check_version(document: dict[str, Any], newest: int) -> None:
    """Raises TomlError unless this release can read the document's format."""
    version = whole_number(document.get("version"))
    if not version:
        raise TomlError("it is damaged or cut short: it has no format version")
    if version > newest:
        raise TomlError(
            f"a newer release wrote it (format version {version}; this one reads {newest})"
        )
