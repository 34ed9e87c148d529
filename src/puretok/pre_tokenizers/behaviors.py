"""The five things that a split can do with its delimiters."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from puretok.common import checks
from puretok.text.alignment import Span

_NAMES = ("removed", "isolated", "merged_with_previous", "merged_with_next", "contiguous")
# Attributes read back without the underscores, as the reference's do.
_BY_ATTRIBUTE = {name.replace("_", ""): name for name in _NAMES}


def check_behavior(value: Any, name: str) -> str:
    spelt = checks.string(value, name)
    return checks.one_of(*_NAMES)(_BY_ATTRIBUTE.get(spelt, spelt), name).replace("_", "")


def save_behavior(behavior: str) -> str:
    return checks.camel_case(_BY_ATTRIBUTE[behavior])


def _stretches(matches: list[Span], size: int, invert: bool) -> Iterator[tuple[int, int, bool]]:
    """The matches, which may be empty, and the gaps between: `(start, stop, is_delimiter)`."""
    done = 0
    for start, stop in matches:
        if done < start:
            yield done, start, invert
        yield start, stop, not invert
        done = stop
    if done < size:
        yield done, size, invert


def split_spans(matches: list[Span], size: int, behavior: str, invert: bool = False) -> list[Span]:
    """The words of a text of `size` characters, given where its delimiters are."""
    stretches = _stretches(matches, size, invert)
    if behavior == "removed":
        return [(start, stop) for start, stop, drop in stretches if start < stop and not drop]
    # Whether a stretch joins the one before, by whether (that one, this one) is a delimiter.
    joins = {
        "isolated": (),
        "mergedwithprevious": ((False, True),),
        "mergedwithnext": ((True, False),),
        "contiguous": ((True, True), (False, False)),
    }[behavior]
    spans: list[Span] = []
    previous = None
    for start, stop, is_delimiter in stretches:
        if (previous, is_delimiter) in joins:
            start = spans.pop()[0]
        spans.append((start, stop))
        previous = is_delimiter
    return [(start, stop) for start, stop in spans if start < stop]
