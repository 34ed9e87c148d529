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

from puretok.common.memo import Memo
from puretok.models.merges import GONE
from puretok.text.byte_alphabet import SYMBOLS, to_symbols

if TYPE_CHECKING:
    from puretok.models.bpe import BPE

# The bytes that lead a character of several are their own symbols, and so are in order.
_FIRST_LEAD, _AFTER_LEADS = SYMBOLS[0xC2], SYMBOLS[0xF5]
_CONTINUES_CHARACTER = frozenset(SYMBOLS[0x80:0xC0])
_LONGEST_CHARACTER = 4
_NOTHING = " "  # It is no byte symbol.
# Indexing the merges by their right side pays only after much text beyond ASCII.
_MERGES_PER_EXTRA_BYTE = 64


class _Character(NamedTuple):
    first: str  # Its first and last byte symbols.
    last: str
    merged: tuple[int, ...]
    unmerged: tuple[int, ...]
    # The neighbouring byte symbols from which a merge could reach across too early.
    risks_before: str
    risks_after: str


class ByteWords:
    """For a model whose tokens spell their text (`FastBpe.spells_its_text`)."""

    def __init__(self, model: BPE) -> None:
        self._model = model
        self._merges = model._merges
        self._known = model._vocabulary.ids
        self._keeps_whole_words = model.ignore_merges
        self._byte_ids = {
            byte: self._known[symbol]
            for byte, symbol in enumerate(SYMBOLS)
            if symbol in self._known
        }
        self._characters = Memo(self._study)
        self._extra_bytes_to_go = len(model._merges.products) // _MERGES_PER_EXTRA_BYTE

    def encode(self, word: str) -> Sequence[int]:
        if self._keeps_whole_words and (symbols := to_symbols(word)) in self._known:
            return (self._known[symbols],)
        data, byte_ids = word.encode(), self._byte_ids
        try:
            if len(data) > len(word):
                if self._extra_bytes_to_go <= 0:
                    return self._merges.apply(self._merged_characters(word))
                self._extra_bytes_to_go -= len(data) - len(word)
            return self._merges.apply([byte_ids[byte] for byte in data])
        except KeyError:  # The vocabulary lacks a byte.
            return self._model._encode(to_symbols(word))

    def _merged_characters(self, word: str) -> list[int]:
        ids: list[int] = []
        characters = self._characters
        before = _NOTHING
        at = 0
        for char in word:
            _, last, merged, unmerged, risks_before, risks_after = characters[char]
            at += 1  # noqa: SIM113 (faster than `enumerate`)
            if before in risks_before or (
                risks_after and at < len(word) and characters[word[at]].first in risks_after
            ):
                ids += unmerged
            else:
                ids += merged
            before = last
        return ids

    def _study(self, char: str) -> _Character:
        symbols = to_symbols(char)
        ids = [self._known[symbol] for symbol in symbols]
        unmerged, firsts, lasts = tuple(ids), [ids[0]], [ids[-1]]
        highest, last = -1, len(ids) - 1
        for rank, kept, gone in self._merges.steps(ids):
            highest = max(highest, rank)
            if kept == 0:
                firsts.append(ids[0])
            if gone == last:
                last = kept
                lasts.append(ids[last])
        merged = tuple([number for number in ids if number != GONE])
        if merged == unmerged:
            return _Character(symbols[0], symbols[-1], merged, unmerged, "", "")
        tokens = self._model._vocabulary.tokens
        before = _partners(highest, filter(None, map(self._by_right.get, firsts)))
        after = _partners(highest, map(self._merges.ranks.__getitem__, lasts))
        risks_before = "".join({tokens[number][-1:] for number in before})
        risks_after = "".join({tokens[number][:1] for number in after} - _CONTINUES_CHARACTER)
        return _Character(symbols[0], symbols[-1], merged, unmerged, risks_before, risks_after)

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
