"""Reads `*`, `+?`, `{2,5}` and the other quantifiers, and applies them to a node."""

from __future__ import annotations

from typing import NamedTuple

from puretok.scanner.source import DIGITS, MAX_REPEAT, Source
from puretok.scanner.tree import Atomic, Chain, Choice, Group, Node, Repeat, widths

SIGNS = {"?": (0, 1), "*": (0, None), "+": (1, None)}
# The reference writes a counted repeat out if that takes at most this many of its instructions.
UNROLLED_SIZE = 10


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
            if _depends_on_unrolling(node):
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


def _depends_on_unrolling(repeat: Repeat) -> bool:
    """Whether the matches could depend on how the reference happens to compile this repeat.

    An empty turn ends its loops, and ours, even short of the count. A repeat that it writes out
    goes on to the next turn instead.
    """
    body, least, most, lazy = repeat
    turns = least if most is None else most
    if turns < 2 or (lazy and most is not None):
        return False
    low, high = widths(body)
    if low > 0 or high == 0 or _empty_comes_last(body):
        return False
    size = _least_size(body) + (most is not None)
    return isinstance(body, Repeat) or size * turns <= UNROLLED_SIZE


def _empty_comes_last(node: Node) -> bool:
    """Whether the node can always match nothing, and does so only as its last resort."""
    match node:
        case Chain(items):
            return all(map(_empty_comes_last, items))
        case Choice((*others, last)):
            return _empty_comes_last(last) and all(widths(other)[0] for other in others)
        case Repeat(body, least, _, lazy):
            return not lazy and (least == 0 if widths(body)[0] else _empty_comes_last(body))
        case Group(body):
            return _empty_comes_last(body)
    return False


def _least_size(node: Node) -> int:
    """A lower bound on the reference's instructions for a node."""
    match node:
        case Chain(items):
            return sum(map(_least_size, items))
        case Choice(options) if widths(node)[1]:
            return sum(map(_least_size, options)) + 2 * (len(options) - 1)
        case Repeat(body, _, most):
            return 0 if most == 0 else _least_size(body)
        case Group(body) | Atomic(body):
            return _least_size(body)
    return widths(node)[1] > 0


def _count(digits: str, source: Source, start: int) -> int:
    count = int(digits.lstrip("0")[:9] or "0")
    if count > MAX_REPEAT:
        raise source.unsupported(f"a repeat count over {MAX_REPEAT:,}", start)
    return count
