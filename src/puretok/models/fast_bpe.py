"""The ids of `BPE._tokenize`, with less work: a long word is merged in cached parts."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from puretok.text.byte_alphabet import BYTE_TOKENS, SYMBOLS, to_symbols
from puretok.text.cuts import ASCII
from puretok.text.cutter import Cutter

if TYPE_CHECKING:
    from puretok.models.bpe import BPE
    from puretok.models.fast_joins import Joins

Encode = Callable[[str], Sequence[int]]

_SPACE_MARK = "▁"
_LONG_WORD = 16
# Finding where words can be cut takes a pass over the vocabulary, which pays after this much
# text, or for a single word that is long beside the vocabulary.
_FIRST_CHARACTERS = 5000
_TOKENS_PER_CHARACTER = 16


class FastBpe:
    def __init__(self, model: BPE) -> None:
        self._model = model
        self._known = model._vocabulary.ids
        self._apply = model._merges.apply
        self._has_affix = bool(model.continuing_subword_prefix or model.end_of_word_suffix)
        self._space = _SPACE_MARK if _SPACE_MARK in self._known else " "
        self._characters_to_go = min(len(self._known), _FIRST_CHARACTERS)

    def encode_function(self) -> Encode:
        merge = self._merge_slowly if self._has_affix else self._merge
        if not self._model.ignore_merges:
            return merge
        known = self._known
        return lambda word: (known[word],) if word in known else merge(word)

    def encode_bytes_function(self) -> Encode | None:
        """The same for a word's byte symbols, given the word itself."""
        if not self.spells_its_text:
            return None
        known, apply, keeps_whole_words = self._known, self._apply, self._model.ignore_merges
        byte_ids = {byte: known[symbol] for byte, symbol in enumerate(SYMBOLS) if symbol in known}
        joins = None

        def merge(text: str) -> Sequence[int]:
            return apply([byte_ids[byte] for byte in text.encode()])

        def encode(word: str) -> Sequence[int]:
            nonlocal joins
            if keeps_whole_words and (symbols := to_symbols(word)) in known:
                return (known[symbols],)
            data = word.encode()
            try:
                # Characters of three bytes, as in Chinese, come in long words and seldom join.
                if len(data) > 2 * len(word) + 1 and self._has_seen_enough(word):
                    if joins is None:
                        from puretok.models.fast_joins import ByteJoins

                        joins = ByteJoins(known, merge)
                    return joins.in_parts(word)
                return apply([byte_ids[byte] for byte in data])
            except KeyError:  # The vocabulary lacks a byte.
                return self._model._encode(to_symbols(word))

        return encode

    def _has_seen_enough(self, word: str) -> bool:
        self._characters_to_go -= len(word)
        return self._characters_to_go <= 0 or len(word) * _TOKENS_PER_CHARACTER > len(self._known)

    def _merge(self, word: str) -> Sequence[int]:
        # Mistral and its kin pass a whole text as one word. With spaces, it is cut like any text.
        is_long = len(word) > _LONG_WORD and (self._space == " " or " " not in word)
        if is_long and self._has_seen_enough(word) and self.spells_its_text:
            return self._cutter.cut(word.replace(self._space, " "))
        known = self._known
        try:
            return self._apply([known[char] for char in word])
        except KeyError:
            return self._merge_slowly(word)

    def _merge_slowly(self, word: str) -> Sequence[int]:
        return self._apply(self._model._symbols(word)[0])

    @cached_property
    def _cutter(self) -> Cutter[int]:
        space, in_parts = self._space, self._joins.in_parts

        def merge_chunk(chunk: str) -> Sequence[int]:
            word = chunk.replace(" ", space)
            try:
                if chunk.isascii() and chunk.lstrip(" ").isalpha():
                    return self._merge_known(word)
                return in_parts(word)
            except KeyError:
                return self._merge_slowly(word)

        def parts(before: str, after: str) -> bool:
            return self.parts_between(before.replace(" ", space), after)

        lacking = "".join(char for char in ASCII if not self._has_symbol(char.replace(" ", space)))
        cuts = self._joins.cuts_by_class(space, lacking, self._drops_characters())
        return Cutter(merge_chunk, cuts, parts)

    def _merge_known(self, text: str) -> Sequence[int]:
        """Raises KeyError for an unknown character, whose symbol depends on its neighbours."""
        known = self._known
        if len(text) == 1 and text not in known and self._model.byte_fallback:
            return tuple(self._model._byte_ids(text) or [known[text]])
        return self._apply([known[char] for char in text])

    @cached_property
    def _joins(self) -> Joins:
        from puretok.models.fast_joins import Joins

        tokens, products = self._model._vocabulary.tokens, set(self._model._merges.products)
        return Joins([tokens[number] for number in products], self._merge_known)

    def _has_symbol(self, char: str) -> bool:
        return char in self._known or len(self._byte_values) == len(BYTE_TOKENS)

    def parts_between(self, before: str, after: str) -> bool:
        return (
            self._may_part
            and self._has_symbol(before)
            and self._has_symbol(after)
            and after not in self._joins.followers.get(before, "")
        )

    @cached_property
    def _may_part(self) -> bool:
        return self.spells_its_text and not (self._model.ignore_merges or self._drops_characters())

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
