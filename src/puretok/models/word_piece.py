"""BERT's model: the longest known piece first, from left to right."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from puretok import checks
from puretok.alignment import WordTokens
from puretok.compat.options import ignores_unknown_options
from puretok.component import Json, Setting
from puretok.models.base import Model, StrPath, end_to_end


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

    def _cover(self, word: str) -> list[str]:
        """The tokens of the word or, if it has none, an empty list."""
        if len(word) > self.max_input_chars_per_word:
            return []
        known = self._vocabulary.ids
        suffix = self.end_of_word_suffix or ""
        tokens = []
        prefix = ""
        start = 0
        while True:
            stop = start + self._longest_token
            if stop >= len(word):
                token = prefix + word[start:] + suffix
                if token in known:
                    tokens.append(token)
                    return tokens
                stop = len(word) - 1
            token = prefix + word[start:stop]
            while stop > start and token not in known:
                token = token[:-1]
                stop -= 1
            if stop == start:
                return []
            tokens.append(token)
            prefix = self.continuing_subword_prefix
            start = stop

    def _encode(self, word: str) -> Sequence[int]:
        ids = tuple(map(self._vocabulary.ids.__getitem__, self._cover(word)))
        return ids or (self._unknown_id(self.unk_token, word),)

    def _tokenize(self, word: str) -> WordTokens:
        tokens = self._cover(word)
        size = len(word.encode())
        if len(tokens) <= 1:
            return WordTokens(self._cached_encode(word), tokens or [self.unk_token], [(0, size)])
        prefix_size = len(self.continuing_subword_prefix.encode())
        widths = [len(token.encode()) - prefix_size for token in tokens[:-1]]
        widths[0] += prefix_size
        widths.append(size - sum(widths))
        return WordTokens(self._cached_encode(word), tokens, end_to_end(widths))

    def _write_files(self, path_of: Callable[[str], str]) -> list[str]:
        from puretok.formats.vocab_files import write_vocab_txt

        write_vocab_txt(path := path_of("vocab.txt"), self._vocabulary.ids)
        return [path]

    def _to_json(self) -> Json:
        document = super()._to_json()
        if self.end_of_word_suffix is None:
            del document["end_of_word_suffix"]
        return document
