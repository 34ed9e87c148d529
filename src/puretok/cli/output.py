"""Terminal output in which users' text stays text."""

from __future__ import annotations

import json
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

from puretok.common.memo import Memo
from puretok.display.glyphs import escaped


def _width(char: str) -> int:
    if unicodedata.category(char) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(char) in "WF" else 1


_WIDTHS = Memo(_width)


def quoted(text: str) -> str:
    """`escaped`, in quotes, so that spaces at the ends show."""
    return f'"{escaped(text)}"'


def display_width(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_WIDTHS.__getitem__, text))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Columns of numbers are set flush right."""
    rows = list(rows)
    is_number = [
        all(row[at] is None or isinstance(row[at], int | float) for row in rows)
        for at in range(len(header))
    ]
    lines = [header, *([escaped("" if c is None else str(c)) for c in row] for row in rows)]
    # One huge cell must not pad every other line.
    widths = [min(max(map(display_width, column)), 48) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = []
        for cell, width, flush_right in zip(line, widths, is_number, strict=True):
            gap = " " * (width - display_width(cell))
            cells.append(gap + cell if flush_right else cell + gap)
        print("  ".join(cells).rstrip(" "))


def print_json(data: Any) -> None:
    """One line of JSON. It escapes what `escaped` does, in its own notation."""
    line = json.dumps(data, ensure_ascii=False)
    if not line.isprintable():
        line = "".join(char if escaped(char) == char else json.dumps(char)[1:-1] for char in line)
    print(line)
