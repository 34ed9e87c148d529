"""The syntax tree of a pattern. Anchors and case folding are spelt out in these few nodes."""

from __future__ import annotations

from typing import NamedTuple

from puretok.unicode.charset import CODE_POINT_END, CharSet


class Chars(NamedTuple):
    """One character of a set."""

    chars: CharSet


class Text(NamedTuple):
    """Literal characters. They stay together because `ss` can match `ß` when case is ignored."""

    text: str
    ignore_case: bool


class Chain(NamedTuple):
    items: tuple[Node, ...]


class Choice(NamedTuple):
    """The first option that lets the whole pattern match."""

    options: tuple[Node, ...]


class Group(NamedTuple):
    """Keeps literals from joining their neighbours: `(?i)s(s)` does not match `ß`."""

    body: Node


class Repeat(NamedTuple):
    body: Node
    least: int
    most: int | None
    lazy: bool = False


class Atomic(NamedTuple):
    """The body's first match, whatever comes after."""

    body: Node


class Look(NamedTuple):
    """Tests the text on one side, and consumes nothing."""

    body: Node
    behind: bool = False
    negated: bool = False


class SearchStart(NamedTuple):
    r"""`\G`: where the search for this match began."""


Node = Chars | Text | Chain | Choice | Group | Repeat | Atomic | Look | SearchStart

UNBOUNDED = 1 << 30

EMPTY = Chain(())
ANY = Chars(CharSet((0, CODE_POINT_END)))
NEWLINE = Chars(CharSet.of("\n"))
NOT_NEWLINE = Chars(~NEWLINE.chars)
TEXT_START = Look(ANY, behind=True, negated=True)
TEXT_END = Look(ANY, negated=True)
# No line starts after a final newline.
LINE_START = Choice((TEXT_START, Chain((Look(NEWLINE, behind=True), Look(ANY)))))
LINE_END = Look(NOT_NEWLINE, negated=True)
LAST_LINE_END = Look(Chain((Repeat(NEWLINE, 0, 1), TEXT_END)))
LINE_BREAK = Atomic(Choice((Text("\r\n", False), Chars(CharSet.of("\n\v\f\r\x85\u2028\u2029")))))


def word_boundary(word: CharSet, negated: bool) -> Node:
    letter = Chars(word)
    leaving = Chain((Look(letter, behind=True), Look(letter, negated=not negated)))
    entering = Chain((Look(letter, behind=True, negated=True), Look(letter, negated=negated)))
    return Choice((leaving, entering))


def widths(node: Node) -> tuple[int, int]:
    """The fewest and the most characters that a node consumes. Text counts as it is written."""
    match node:
        case Chars():
            return 1, 1
        case Text(text):
            return len(text), len(text)
        case Chain(items):
            parts = [widths(item) for item in items]
            return sum(low for low, _ in parts), sum(high for _, high in parts)
        case Choice(options):
            parts = [widths(option) for option in options]
            return min(low for low, _ in parts), max(high for _, high in parts)
        case Repeat(body, least, most):
            low, high = widths(body)
            return low * least, high * (UNBOUNDED if most is None else most)
        case Atomic(body) | Group(body):
            return widths(body)
    return 0, 0
