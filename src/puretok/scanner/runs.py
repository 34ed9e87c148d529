r"""Finds the matches of one repeated set, such as `\s+` or `\d{1,3}`, with `bytes.find`."""

from __future__ import annotations

from puretok.scanner.alphabet import OUTSIDE, Codes
from puretok.scanner.tree import Chars, Group, Node, Repeat, Text
from puretok.unicode import properties

MEMBER = b"\1"  # With one set there are two classes.
# `str.split` cuts at these and at White_Space.
SEPARATORS = "\x1c\x1d\x1e\x1f"


class Runs:
    def __init__(self, least: int, most: int | None) -> None:
        self._shortest = MEMBER * least
        self._most = most

    def bounds(self, codes: Codes) -> list[int]:
        """The start and the end of each match, in one flat list."""
        find = (bytes(codes) + b"\0").find
        shortest, most = self._shortest, self._most
        bounds = []
        start = find(shortest)
        while start >= 0:
            if most is None:
                stop = find(OUTSIDE, start)
            elif (stop := find(OUTSIDE, start, start + most)) < 0:
                stop = start + most
            bounds.append(start)
            bounds.append(stop)
            start = find(shortest, stop)
        return bounds


def is_whitespace_run(node: Node) -> bool:
    match node:
        case Repeat(Chars(chars), 1, None, False):
            return chars == properties.named("space")
    return False


def replace_whitespace(text: str, content: str) -> str | None:
    r"""Replaces `\s+`, or gives None if `str.split` would see other whitespace in this text."""
    if any(separator in text for separator in SEPARATORS):
        return None
    # The dots keep the runs at either end.
    return content.join(f".{text}.".split())[1:-1]


def as_runs(node: Node) -> Runs | None:
    match node:
        case Group(body):
            return as_runs(body)
        case Repeat(body, least, most, lazy=False) if least > 0 and _is_one_set(body):
            return Runs(least, most)
    return Runs(1, 1) if _is_one_set(node) else None


def _is_one_set(node: Node) -> bool:
    if isinstance(node, Text):
        return len(node.text) == 1 and not node.ignore_case
    return isinstance(node, Chars)
