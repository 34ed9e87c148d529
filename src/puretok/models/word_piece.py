"""BERT's model: the longest known piece first, from left to right."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

from puretok.common import checks
from puretok.common.checks import Json, StrPath, ignores_unknown_options
from puretok.common.memo import look_up
from puretok.component.base import Setting
from puretok.models.base import Measured, Model
from puretok.text.alignment import WordTokens, byte_positions


class WordPiece(Model):
    """Pieces after the first carry `continuing_subword_prefix`: `un`, `##done`.

    A word that cannot be covered, or is too long, becomes one `unk_token`. `end_of_word_suffix`
    is puretok's own: the last piece of a word must then carry it. The reference ignores it.
    """

    _trainer_name = "WordPieceTrainer"

    unk_token = Setting(checks.string)
    continuing_subword_prefix = Setting(checks.string)
    max_input_chars_per_word = Setting(checks.natural)
    end_of_word_suffix = Setting(checks.optional(checks.string), default=None)

    @ignores_unknown_options
    def __init__(
        self,
        vocab: Mapping[str, int] | StrPath | None = None,
        unk_token: str = "[UNK]",
        max_input_chars_per_word: int = 100,
        continuing_subword_prefix: str = "##",
        end_of_word_suffix: str | None = None,
    ) -> None:
        if isinstance(vocab, str | os.PathLike):
            self._warn_about_paths()
            vocab = self.read_file(vocab)
        self._set_vocabulary(vocab)
        self.unk_token = unk_token
        self.max_input_chars_per_word = max_input_chars_per_word
        self.continuing_subword_prefix = continuing_subword_prefix
        self.end_of_word_suffix = end_of_word_suffix

    @staticmethod
    def read_file(vocab: StrPath) -> dict[str, int]:
        """Read a `vocab.txt`."""
        from puretok.formats.vocab_files import read_vocab_txt

        return read_vocab_txt(vocab)

    @classmethod
    def from_file(cls, vocab: StrPath, **kwargs: Any) -> WordPiece:
        return cls(cls.read_file(vocab), **kwargs)

    @cached_property
    def _longest_token(self) -> int:
        return max(map(len, self._vocabulary.ids), default=0)

    @cached_property
    def _reach(self) -> dict[str, int]:
        """By its first two characters, how long a later piece of a word can be."""
        prefix = self.continuing_subword_prefix
        later = [token[len(prefix) :] for token in self._vocabulary.ids if token.startswith(prefix)]
        return {piece[:2]: len(piece) for piece in sorted(later, key=len)}

    def _cover(self, word: str) -> list[str]:
        """The tokens of the word or, if it has none, an empty list."""
        size = len(word)
        if size > self.max_input_chars_per_word:
            return []
        known, suffix = self._vocabulary.ids, self.end_of_word_suffix or ""
        tokens = []
        prefix = ""
        start, stop = 0, self._longest_token
        while True:
            if stop >= size:
                token = prefix + word[start:] + suffix
                if token in known:
                    tokens.append(token)
                    return tokens
                stop = size - 1
            while stop > start and (token := prefix + word[start:stop]) not in known:
                stop -= 1
            if stop == start:
                return []
            tokens.append(token)
            prefix = self.continuing_subword_prefix
            start = stop
            stop += self._reach.get(word[start : start + 2], 1)

    def _encode(self, word: str) -> Sequence[int]:
        tokens, known = self._cover(word), self._vocabulary.ids
        if len(tokens) > 1:
            return look_up(known, tokens)
        return (known[tokens[0]] if tokens else self._unknown_id(self.unk_token, word),)

    def _tokenize(self, word: str) -> WordTokens:
        tokens = self._cover(word) or [self.unk_token]
        positions = byte_positions(word)
        ends = [positions[end] for end in self._ends(word, tokens)]
        return WordTokens(self._encode(word), tokens, list(pairwise([0, *ends])))

    def _measure(self, word: str, ids: Sequence[int]) -> Measured | None:
        if self._vocabulary.has_shared_ids:
            return None
        tokens = look_up(self._vocabulary.tokens, ids)
        return tokens, self._ends(word, tokens)

    def _ends(self, word: str, tokens: Sequence[str]) -> list[int]:
        prefix_size = end = len(self.continuing_subword_prefix)
        ends = []
        for token in tokens[:-1]:
            end += len(token) - prefix_size
            ends.append(end)
        ends.append(len(word))
        return ends

    def _write_files(self, path_of: Callable[[str], str]) -> list[str]:
        from puretok.formats.vocab_files import write_vocab_txt

        write_vocab_txt(path := path_of("vocab.txt"), self._vocabulary.ids)
        return [path]

    def _to_json(self) -> Json:
        document = super()._to_json()
        if self.end_of_word_suffix is None:
            del document["end_of_word_suffix"]
        return document
