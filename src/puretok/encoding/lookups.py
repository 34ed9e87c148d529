"""Indexes over an encoding's columns, so that looking up every position is not quadratic."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from heapq import heappop, heappush
from itertools import chain

from puretok.text.alignment import Span


class SpanIndex:
    """Finds the first of some spans that holds a position. They may overlap, in any order."""

    def __init__(self, spans: Iterable[Span]) -> None:
        numbered = [(start, number, stop) for number, (start, stop) in enumerate(spans)]
        self._bounds = sorted({*chain.from_iterable(span[::2] for span in numbered)})
        self._first: list[int | None] = [None]  # Before the bounds, and then from each one on.
        numbered.sort(reverse=True)
        begun: list[tuple[int, int]] = []
        for bound in self._bounds:
            while numbered and numbered[-1][0] == bound:
                heappush(begun, numbered.pop()[1:])
            while begun and begun[0][1] <= bound:
                heappop(begun)
            self._first.append(begun[0][0] if begun else None)

    def find(self, position: int) -> int | None:
        return self._first[bisect_right(self._bounds, position)]


def tokens_by_word(word_ids: list[int | None], tokens: range) -> dict[int, Span]:
    """As in the reference, a word is looked for only until a later word begins."""
    spans: dict[int, Span] = {}
    latest = first = -1
    for at in tokens:
        word = word_ids[at]
        if word is not None and word >= latest:
            if word > latest:
                latest, first = word, at
            spans[word] = first, at + 1
    return spans
