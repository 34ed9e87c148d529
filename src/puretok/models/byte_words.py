"""The ids that a BPE gives a word's byte symbols, starting from characters where that is exact.

Most merges in a non-Latin word only put its characters together again. Say that a character alone
is finished by merges of rank `r` at most. While it is unfinished, one of those is on offer, so
nothing of a higher rank happens anywhere in the word. Unless a merge of rank `r` at most can reach
across one of its edges, it ends up as it does alone before it joins anything, and starting from
that state changes no choice.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from puretok.byte_alphabet import SYMBOLS, to_symbols
from puretok.cutting import look_up
from puretok.memo import Memo
from puretok.models.merges import GONE

if TYPE_CHECKING:
    from puretok.models.bpe import BPE

# The bytes that lead a character of several are their own symbols, and so are in order.
_FIRST_LEAD, _AFTER_LEADS = SYMBOLS[0xC2], SYMBOLS[0xF5]
_CONTINUES_CHARACTER = frozenset(SYMBOLS[0x80:0xC0])
_LONGEST_CHARACTER = 4
# Indexing the merges by their right side pays only after much text beyond ASCII.
_MERGES_PER_EXTRA_BYTE = 64


class _Character(NamedTuple):
    first: str  # Its first and last byte symbols.
    last: str
    merged: tuple[int, ...] = ()
    unmerged: tuple[int, ...] = ()
    # The neighbouring byte symbols from which a merge could reach across too early.
    risks_before: frozenset[str] = frozenset()
    risks_after: frozenset[str] = frozenset()


_NO_CHARACTER = _Character("", "")


class ByteWords:
    """For a model whose tokens spell their text (`FastBpe.spells_its_text`)."""

    def __init__(self, model: BPE) -> None:
        self._model = model
        self._merges = model._merges
        self._known = model._vocabulary.ids
        self._whole_words = self._known if model.ignore_merges else {}
        self._symbol_ids = {each: self._known[each] for each in SYMBOLS if each in self._known}
        self._characters = Memo(self._study)
        self._extra_bytes_to_go = len(model._merges.products) // _MERGES_PER_EXTRA_BYTE

    def encode(self, word: str) -> Sequence[int]:
        symbols = to_symbols(word)
        if symbols in self._whole_words:
            return (self._known[symbols],)
        try:
            if len(symbols) > len(word):
                if self._extra_bytes_to_go <= 0:
                    return self._merges.apply(self._merged_characters(word))
                self._extra_bytes_to_go -= len(symbols) - len(word)
            return self._merges.apply([*look_up(self._symbol_ids, symbols)])
        except KeyError:  # The vocabulary lacks a byte.
            return self._model._encode(symbols)

    def _merged_characters(self, word: str) -> list[int]:
        ids: list[int] = []
        characters = [*look_up(self._characters, word), _NO_CHARACTER]
        before = ""
        for at, (_, last, merged, unmerged, risks_before, risks_after) in enumerate(characters, 1):
            if before in risks_before or (risks_after and characters[at].first in risks_after):
                ids += unmerged
            else:
                ids += merged
            before = last
        return ids

    def _study(self, char: str) -> _Character:
        symbols = to_symbols(char)
        unmerged = tuple(look_up(self._symbol_ids, symbols))
        ids = list(unmerged)
        firsts, lasts = {ids[0]}, {ids[-1]}
        highest = -1
        for rank, kept, gone in self._merges.steps(ids):
            highest = max(highest, rank)
            firsts.add(ids[0])
            if all(number == GONE for number in ids[gone:]):
                lasts.add(ids[kept])
        merged = tuple(number for number in ids if number != GONE)
        if merged == unmerged:
            return _Character(symbols[0], symbols[-1], merged, unmerged)
        before = _partners(highest, (self._by_right.get(number, {}) for number in firsts))
        after = _partners(highest, (self._merges.ranks[number] for number in lasts))
        tokens = self._model._vocabulary.tokens
        return _Character(
            symbols[0],
            symbols[-1],
            merged,
            unmerged,
            frozenset(tokens[number][-1:] for number in before),
            frozenset(tokens[number][:1] for number in after) - _CONTINUES_CHARACTER,
        )

    @cached_property
    def _by_right(self) -> dict[int, dict[int, int]]:
        """`[right][left]` is a rank, for each `right` that could be the start of one character."""
        table: dict[int, dict[int, int]] = {
            number: {}
            for token, number in self._known.items()
            if _FIRST_LEAD <= token < _AFTER_LEADS and len(token) <= _LONGEST_CHARACTER
        }
        rights = set(table)
        for left, row in enumerate(self._merges.ranks):
            if row and not rights.isdisjoint(row):
                for right in rights.intersection(row):
                    table[right][left] = row[right]
        return table


def _partners(highest: int, rows: Iterable[dict[int, int]]) -> list[int]:
    return [number for row in rows for number, rank in row.items() if rank <= highest]
