"""The ids of `BPE._tokenize`, with less work.

A merge across a place in a word would join a token that ends with the character before it to one
that begins with the character after it. Where no merge does, the two sides never meet, so they
can be merged, and cached, apart.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from puretok.common.memo import TextMemo
from puretok.models.fast_joins import in_parts
from puretok.text.byte_alphabet import BYTE_TOKENS
from puretok.text.cuts import CutMemo

if TYPE_CHECKING:
    from puretok.models.bpe import BPE

Encode = Callable[[str], Sequence[int]]

_SPACE_MARKS = "▁ "
_MOST_UNSAFE = 32
# Shorter words seldom fall into parts, and finding the joins pays only after many long ones.
_LONG_WORD = 16
_MERGES_PER_CHARACTER = 64


class FastBpe:
    def __init__(self, model: BPE) -> None:
        self._model = model
        self._known = model._vocabulary.ids
        self._apply = model._merges.apply
        self._has_affix = bool(model.continuing_subword_prefix or model.end_of_word_suffix)
        # Raises KeyError for an unknown character, whose symbol depends on its neighbours.
        self._parts = TextMemo(self._merge_known)
        self._characters_to_go = len(model._merges.products) // _MERGES_PER_CHARACTER

    def encode_function(self) -> Encode:
        return self._keeping_whole_words(self._merge_slowly if self._has_affix else self._merge)

    def _keeping_whole_words(self, merge: Encode) -> Encode:
        if not self._model.ignore_merges:
            return merge
        known = self._known
        return lambda word: (known[word],) if word in known else merge(word)

    def _merge(self, word: str) -> Sequence[int]:
        if len(word) > _LONG_WORD:
            self._characters_to_go -= len(word)
            if self._characters_to_go <= 0:
                return self._merge_long(word)
        known = self._known
        try:
            return self._apply([known[char] for char in word])
        except KeyError:
            return self._merge_slowly(word)

    @cached_property
    def _merge_long(self) -> Encode:
        """Mistral and its kin pass a whole text as one word, which is cached in chunks."""
        if not self.spells_its_text:
            return self._merge_slowly
        mark = next((mark for mark in _SPACE_MARKS if mark in self._known), None)
        unsafe = frozenset(before for before, after in self._joins if after == mark)
        # A character that vanishes could bring an unsafe one next to the mark.
        if mark is None or len(unsafe) > _MOST_UNSAFE or (unsafe and self._drops_characters()):
            return self._merge_in_parts
        return CutMemo(self._merge_in_parts, mark, unsafe)

    def _merge_slowly(self, word: str) -> Sequence[int]:
        return self._apply(self._model._symbols(word)[0])

    def _merge_in_parts(self, word: str) -> Sequence[int]:
        try:
            return in_parts(word, self._joins, self._parts)
        except KeyError:
            return self._merge_slowly(word)

    def _merge_known(self, text: str) -> Sequence[int]:
        if len(text) == 1:
            return self._ids_of_char(text)
        known = self._known
        return self._apply([known[char] for char in text])

    def _ids_of_char(self, char: str) -> Sequence[int]:
        model = self._model
        fallback = char not in self._known and model.byte_fallback and model._byte_ids(char)
        return tuple(fallback or [self._known[char]])

    @cached_property
    def _joins(self) -> set[tuple[str, str]]:
        """The pairs of characters that some merge brings together."""
        tokens = self._model._vocabulary.tokens
        firsts = {number: token[:1] for number, token in tokens.items()}
        followers: dict[str, set[int]] = {}
        for left, row in enumerate(self._model._merges.ranks):
            if row:
                followers.setdefault(tokens[left][-1:], set()).update(row)
        return {
            (last, first)
            for last, rights in followers.items()
            for first in set(map(firsts.__getitem__, rights))
        }

    def parts_between(self, before: str, after: str) -> bool:
        if not self.spells_its_text or self._model.ignore_merges or self._drops_characters():
            return False
        has_symbols = len(self._byte_values) == len(BYTE_TOKENS) or (
            before in self._known and after in self._known
        )
        return has_symbols and (before, after) not in self._joins

    def _drops_characters(self) -> bool:
        return self._model.unk_token is None and len(self._byte_values) < len(BYTE_TOKENS)

    @cached_property
    def _byte_values(self) -> dict[str, bytes]:
        tokens = BYTE_TOKENS if self._model.byte_fallback else ()
        return {token: bytes([byte]) for byte, token in enumerate(tokens) if token in self._known}

    @cached_property
    def spells_its_text(self) -> bool:
        """Whether each token but the unknown and byte ones is spelt like the text it covers.

        That fails with a prefix or suffix, with shared ids, or if a merge takes or makes one of
        those stand-ins. A merge that takes one leaves its spelling inside a longer token.
        """
        known, unk_token = self._known, self._model.unk_token
        if self._has_affix or self._model._vocabulary.has_shared_ids:
            return False
        unknown = [unk_token] if unk_token is not None and unk_token in known else []
        stand_ins = {known[token] for token in (*self._byte_values, *unknown)}
        if not stand_ins:
            return True
        spellings = "\n".join(known)
        return (
            (not self._byte_values or spellings.count("<0x") == len(self._byte_values))
            and all(spellings.count(token) == 1 for token in unknown)
            and stand_ins.isdisjoint(self._model._merges.products)
        )

    def spelling(self, number: int) -> str | bytes | None:
        token = self._model._vocabulary.tokens[number]
        return None if token == self._model.unk_token else self._byte_values.get(token, token)
