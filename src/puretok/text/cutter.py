"""Chooses how to cut a text into chunks: at one mark, at many, or at the ends of clauses."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Generic, TypeVar

from puretok.common.memo import LONGEST_TEXT, Memo, TextMemo
from puretok.text.cuts import APART, CLAUSE_MARKS, Cut, CutMemo, is_long_and_mostly_ascii

T = TypeVar("T")


class Cutter(Generic[T]):
    """Strings together the cached `compute(chunk)`, with the cuts that suit a text best.

    `cuts` is by mark, with the likeliest first. Fine cuts fall between ASCII characters, and in a
    short text they cost more than they save. A script without spaces has chunks too long to cache,
    so these are cut again before its punctuation, where `parts` allows it for the two neighbours.
    """

    def __init__(
        self,
        compute: Callable[[str], Sequence[T]],
        cuts: Mapping[str, Cut],
        parts: Callable[[str, str], bool],
    ) -> None:
        self._compute = compute
        self._cuts = dict(cuts)
        self._parts = Memo[str, bool](lambda pair: parts(*pair))
        self._clauses = TextMemo(compute)
        listed = ((mark, cut.unsafe) for mark, cut in cuts.items() if not cut.unlisted)
        self.coarse = next((CutMemo(self._by_clauses, *each) for each in listed), None)

    def _by_clauses(self, chunk: str) -> Sequence[T]:
        if len(chunk) <= LONGEST_TEXT or chunk.isascii():
            return self._compute(chunk)
        for mark in CLAUSE_MARKS:
            chunk = chunk.replace(mark, APART + mark)
        clause, *stretches = chunk.split(APART)
        result: list[T] = []
        for stretch in stretches:
            if clause and self._parts[clause[-1] + stretch[0]]:
                result += self._clauses[clause]
                clause = stretch
            else:
                clause += stretch
        return (*result, *self._clauses[clause]) if result else self._compute(clause)

    @cached_property
    def _fine(self) -> Callable[[str], list[T]] | None:
        cuts = self._cuts
        if len(cuts) <= 2 or not "".join(cuts).isascii():
            return None
        from puretok.text.fine_cuts import FineCutMemo, TooManyRules

        if " " in cuts:  # An indentation is better left as one chunk.
            cuts = cuts | {" ": cuts[" "]._replace(unsafe=cuts[" "].unsafe | {" "})}
        try:
            return FineCutMemo(self._compute, cuts)
        except TooManyRules:
            return None

    def cut(self, text: str) -> list[T]:
        if not self._cuts:
            return list(self._compute(text))
        coarse = self.coarse
        if (coarse is None or is_long_and_mostly_ascii(text)) and (fine := self._fine):
            return fine(text)
        return list(self._by_clauses(text)) if coarse is None else coarse(text)
