"""Undoes what word processors and Chinese keyboards do to letters, digits and hyphens."""

import unicodedata

DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))


def plain(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(DASHES)
