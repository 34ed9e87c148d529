"""Cuts a text into chunks with C string methods, so that Python runs only on new chunks."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from puretok.common.memo import TextMemo, flatten, joined_values
from puretok.unicode.charset import CharSet

T = TypeVar("T")
Sides = tuple[str, str]  # What a text is known to hold just before a place, and just after it.

# A long text is cut this much at a time, so that its chunks do not all exist at once.
BLOCK = 1 << 16

# Stands in for a mark that must not be cut at. It is ASCII, so that ASCII text stays compact.
_HELD = "\0"
APART = "\ud800"  # No text holds it.
_ESCAPED = APART  # Stands in for the text's own NULs meanwhile.
PUNCTUATION = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
CLAUSE_MARKS = "，。、"

BEYOND_ASCII = ~CharSet((0, 0x80))
ASCII = "".join(map(chr, range(0x80)))
_SHORT_TEXT = 200


def is_long_and_mostly_ascii(text: str) -> bool:
    """If so, it pays to work on the text's bytes."""
    size = len(text)
    return size > _SHORT_TEXT and (text.isascii() or len(text.encode()) < size + size // 16)


def without_ascii(text: str) -> str:
    return text.encode().translate(None, ASCII.encode()).decode()


class Cut(NamedTuple):
    """Text can be cut before a given character, unless that follows one in `unsafe`.

    The two sides then give the pieces that the whole gives. Unless `splits`, the whole may join
    the two pieces that touch the cut, so a later step has to part them again.
    """

    unsafe: frozenset[str]
    splits: bool
    unlisted: tuple[CharSet, ...] = ()  # More that are unsafe: too many to list, beyond ASCII.

    def may_follow(self, char: str) -> bool:
        return char not in self.unsafe and not any(char in chars for chars in self.unlisted)


def between_cuts(left: str, right: str, parts: Callable[[str, str], bool]) -> Sides | None:
    """The sides without their far ends, up to the first and last place where two neighbours part.

    A step that never looks across such a place treats what is left alike in any text.
    """
    first = next((at for at in range(1, len(left)) if parts(left[at - 1], left[at])), 0)
    last = next((at for at in range(len(right) - 1, 0, -1) if parts(right[at - 1], right[at])), 0)
    return (left[first:], right[:last]) if first and last else None


class CutMemo(Generic[T]):
    """Strings together the cached `compute(chunk)` of a text's chunks. The first may be empty.

    A chunk begins at every `mark` that does not follow a character in `unsafe`.
    """

    def __init__(
        self, compute: Callable[[str], Sequence[T]], mark: str, unsafe: frozenset[str]
    ) -> None:
        self._mark = mark
        self._listed = unsafe
        self._holds_runs = mark in unsafe
        self._unsafe = sorted(char.replace(_HELD, _ESCAPED) for char in unsafe - {mark})

        def cache(lead: str) -> TextMemo[str, Sequence[T]]:
            return TextMemo(
                lambda key: compute(lead + key.replace(_HELD, mark).replace(_ESCAPED, _HELD))
            )

        # `str.split` eats the marks, so keys lack theirs and the first chunk needs its own cache.
        self._first, self._later = cache(""), cache(mark)

    def __call__(self, text: str) -> list[T]:
        if _HELD in text:
            text = text.replace(_HELD, _ESCAPED)
        if len(text) > BLOCK:
            return flatten(map(self._of_block, self._blocks(text)))
        return self._of_block(text)

    def _of_block(self, text: str) -> list[T]:
        mark = self._mark
        for char in self._unsafe:
            if char in text:
                text = text.replace(char + mark, char + _HELD)
        if self._holds_runs:
            # The first pass holds every second mark of a run, and the next those between.
            text = text.replace(mark + mark, mark + _HELD)
            if _HELD in text:
                text = text.replace(_HELD + mark, _HELD + _HELD)
        first, *later = text.split(mark)
        return [*self._first[first], *joined_values(self._later, later)]

    def next_cut(self, text: str, start: int) -> int:
        """The first cut at or after `start`, which is at least 1, or else the end of the text."""
        at = text.find(self._mark, start)
        while at >= 0 and text[at - 1].replace(_ESCAPED, _HELD) in self._listed:
            at = text.find(self._mark, at + 1)
        return len(text) if at < 0 else at

    def _blocks(self, text: str) -> Iterator[str]:
        start = 0
        while start < len(text):
            stop = self.next_cut(text, start + BLOCK)
            yield text[start:stop]
            start = stop
