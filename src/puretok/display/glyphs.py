"""Makes whitespace and invisible characters show."""

from __future__ import annotations

from unicodedata import category

from puretok.common.memo import Memo

_MARKS = {" ": "␣", "\n": "↵", "\t": "⇥"}


def _escape(code: int) -> str:
    char = chr(code)
    return char if char.isprintable() else char.encode("unicode_escape").decode()


_ESCAPES = Memo(_escape)
_MARKED = Memo[int, str](lambda code: _MARKS.get(chr(code)) or _escape(code))


def escaped(text: str) -> str:
    r"""`text` on one line, with `\n`, `\x1b` or `\u202e` for what a screen would act on."""
    return text if text.isprintable() else text.translate(_ESCAPES)


def marked(text: str) -> str:
    """As `escaped`, with `␣`, `↵` and `⇥` for whitespace, and a `◌` to carry a lone accent."""
    carrier = "◌" if text and category(text[0]).startswith("M") else ""
    return carrier + text.translate(_MARKED)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
