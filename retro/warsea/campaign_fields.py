"""Typed fields of a TOML table, read as people write them and refused by name."""

import difflib
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NoReturn

from rom.fonts import CODE_PAGE_437

_OTHER_SPELLINGS = {"defense": "defence", "theatre": "theater", "theatres": "theaters"}
# What word processors do to plain text.
TYPOGRAPHY = str.maketrans(
    {"‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "-", "…": "...", "\xa0": " "}
)
_LONGEST_QUOTE = 40


class CampaignError(ValueError):
    """A fault in a campaign file. Its text says where, and what is allowed."""


def quoted(value: object) -> str:
    """A value for a message: short, on one line and with no control characters."""
    try:
        text = repr(value)
    except ValueError:  # Python refuses to print a number of thousands of digits.
        return "too large"
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


class Fields:
    """One table of the file. `place` says which, in messages."""

    def __init__(self, table: dict[str, object], place: str) -> None:
        self.place = place
        self._values: dict[str, object] = {}
        for written, value in table.items():
            key = written.strip().lower().replace("-", "_").replace(" ", "_")
            key = _OTHER_SPELLINGS.get(key, key)
            if key in self._values:
                self.fail(f"{quoted(key)} is given twice")
            self._values[key] = value

    def __contains__(self, key: str) -> bool:
        return self._values.get(key, "") != ""

    def fail(self, problem: str) -> NoReturn:
        raise CampaignError(f"{self.place}: {problem}")

    def allow_only(self, keys: Sequence[str]) -> None:
        for key in self._values:
            if key not in keys:
                close = difflib.get_close_matches(key, keys, n=1)
                advice = f"did you mean {close[0]}?" if close else f"use {', '.join(keys)}"
                self.fail(f"there is no field {quoted(key)} here; {advice}")

    def whole_number(self, key: str, least: int, most: int) -> int:
        number = self._number(key)
        if number is None or not least <= number <= most or number != int(number):
            self._refuse(key, f"a whole number from {least} to {most}")
        return int(number)

    def chance(self, key: str) -> float:
        number = self._number(key)
        if number is None or not 0 <= number <= 1:
            self._refuse(key, "a number from 0 to 1, such as 0.5")
        return float(number)

    def text(self, key: str, longest: int) -> str:
        """One line or paragraph, with single spaces."""
        text = " ".join(self._string(key).split())
        if not text:
            self.fail(f"{key} is empty")
        if len(text) > longest:
            self.fail(f"{key} has {len(text)} characters, and the most is {longest}")
        return self._drawable(key, text)

    def lines(self, key: str) -> list[str]:
        rows = self._string(key).rstrip().splitlines()
        return [
            self._drawable(f"{key} row {number}", row.expandtabs().rstrip())
            for number, row in enumerate(rows, 1)
        ]

    def choice(self, key: str, choices: Iterable[str]) -> str:
        by_folded = {choice.casefold(): choice for choice in choices}
        written = " ".join(self._string(key).split()).casefold()
        if written not in by_folded:
            self._refuse(key, f"one of {', '.join(by_folded.values())}")
        return by_folded[written]

    def tables(self, key: str, most: int, longest_name: int) -> list[tuple[str, "Fields"]]:
        """A list of tables that each have a name of their own."""
        entries = self._value(key)
        if not isinstance(entries, list):
            self._refuse(key, "a list, such as [{ name = ... }]")
        if not 1 <= len(entries) <= most:
            self.fail(f"{key} has {len(entries)} entries, and must have from 1 to {most}")
        named: dict[str, tuple[str, Fields]] = {}
        for number, entry in enumerate(entries, 1):
            place = f"{self.place}, {key} entry {number}"
            if not isinstance(entry, dict):
                raise CampaignError(f"{place}: {quoted(entry)} must be a table, {{ name = ... }}")
            fields = Fields(entry, place)
            if "name" in fields:
                fields.place = f"{self.place}, {quoted(fields._value('name'))} in {key}"
            name = fields.text("name", longest_name)
            if name.casefold() in named:
                fields.fail("this name is used twice")
            named[name.casefold()] = name, fields
        return list(named.values())

    def _value(self, key: str) -> object:
        if key not in self._values:
            self.fail(f"{key} is missing")
        return self._values[key]

    def _string(self, key: str) -> str:
        value = self._value(key)
        if not isinstance(value, str):
            self._refuse(key, "text in quotes")
        return unicodedata.normalize("NFC", value).translate(TYPOGRAPHY)

    def _number(self, key: str) -> float | None:
        value = self._value(key)
        if isinstance(value, bool) or not isinstance(value, int | float | str):
            return None
        try:
            return float(value)
        except (ValueError, OverflowError):
            return None

    def _drawable(self, what: str, text: str) -> str:
        for character in text:
            if character not in CODE_PAGE_437:
                self.fail(f"{what} has {character!r}, which is not in code page 437")
        return text

    def _refuse(self, key: str, wanted: str) -> NoReturn:
        self.fail(f"{key} is {quoted(self._values[key])}, and must be {wanted}")
