"""Reads `*`, `+?`, `{2,5}` and the other quantifiers, and applies them to a node."""

from __future__ import annotations

from typing import NamedTuple

from puretok.scanner.quirks import depends_on_unrolling
from puretok.scanner.source import DIGITS, MAX_REPEAT, Source
from puretok.scanner.tree import Atomic, Node, Repeat

SIGNS = {"?": (0, 1), "*": (0, None), "+": (1, None)}


class Quantifier(NamedTuple):
    least: int
    most: int | None
    lazy: bool
    possessive: bool
    position: int

    def apply(self, body: Node, source: Source) -> Node:
        node = body
        if (self.least, self.most) != (1, 1):
            node = Repeat(body, self.least, self.most, self.lazy)
            if depends_on_unrolling(node):
                what = "a small counted repeat of something that may prefer to match nothing"
                raise source.unsupported(what, self.position)
        return Atomic(node) if self.possessive else node


def read_quantifier(source: Source) -> Quantifier | None:
    """Gives None, and stays put, where there is none. A `{` that opens no count is a literal."""
    start = source.at
    sign = source.peek()
    if sign in SIGNS:
        source.at += 1
        lazy = source.skip("?")
        return Quantifier(*SIGNS[sign], lazy, not lazy and source.skip("+"), start)
    if not source.skip("{"):
        return None
    low = source.take_run(DIGITS)
    has_comma = source.skip(",")
    high = source.take_run(DIGITS) if has_comma else low
    if not (low or high) or not source.skip("}"):
        source.at = start
        return None
    least = _count(low, source, start)
    most = _count(high, source, start) if high else None
    if most is not None and most < least:
        return Quantifier(most, least, lazy=False, possessive=True, position=start)
    # `a{2}?` is not lazy but optional, and `a{1,2}+` repeats: each is a second quantifier.
    return Quantifier(least, most, has_comma and source.skip("?"), False, start)


def _count(digits: str, source: Source, start: int) -> int:
    count = int(digits.lstrip("0")[:9] or "0")
    if count > MAX_REPEAT:
        raise source.unsupported(f"a repeat count over {MAX_REPEAT:,}", start)
    return count
