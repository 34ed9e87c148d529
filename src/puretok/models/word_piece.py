"""BERT's model: the longest known piece first, from left to right."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

from puretok.common import checks
from puretok.common.checks import Json, StrPath, ignores_unknown_options
from puretok.component.base import Setting
from puretok.models.base import Model
from puretok.text.alignment import WordTokens, byte_positions

_SHORT_WORD = 24  # It is not worth a pass over the vocabulary to find the longest token.


class WordPiece(Model):
    """Pieces after the first carry `continuing_subword_prefix`: `un`, `##done`.

    A word that cannot be covered, or is too long, becomes one `unk_token`. `end_of_word_suffix`
    is puretok's own: the last piece of a word must then carry it. The reference ignores it.
    """

    _trainer_name = "WordPieceTrainer"
    _replaces_whole_words = True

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
        size = len(word)
        if size > self.max_input_chars_per_word:
            return []
        known, suffix = self._vocabulary.ids, self.end_of_word_suffix or ""
        tokens: list[str] = []
        start = 0
        while start < size:
            prefix = self.continuing_subword_prefix if start else ""
            for stop in range(min(size, start + self._longest_token), start, -1):
                if (token := prefix + word[start:stop] + (suffix if stop == size else "")) in known:
                    break
            else:
                return []
            tokens.append(token)
            start = stop
        return tokens

    def _encode(self, word: str) -> Sequence[int]:
        ids = [self._vocabulary.ids[token] for token in self._cover(word)]
        return tuple(ids) or (self._unknown_id(self.unk_token, word),)

    @cached_property
    def _later_pieces(self) -> tuple[dict[str, int], dict[str, int]]:
        """Their ids without the prefix and, by its first two characters, how long one can be."""
        prefix, known = self.continuing_subword_prefix, self._vocabulary.ids
        size = len(prefix)
        marked = [token for token in known if prefix in token]  # It is quicker than `startswith`.
        ids = {token[size:]: known[token] for token in marked if token.startswith(prefix)}
        return ids, {piece[:2]: len(piece) for piece in sorted(ids, key=len)}

    def _encode_function(self) -> Callable[[str], Sequence[int]]:
        """The same search, without the pieces that are longer than any in the vocabulary."""
        known, limit = self._vocabulary.ids, self.max_input_chars_per_word
        if self.end_of_word_suffix or self.unk_token not in known:
            return self._encode
        unknown = (known[self.unk_token],)
        later, reach = self._later_pieces

        def encode(word: str) -> Sequence[int]:
            size = len(word)
            if size > limit:
                return unknown
            if word in known:
                return (known[word],)
            start = size - 1 if size <= _SHORT_WORD else min(size - 1, self._longest_token)
            while start and (piece := word[:start]) not in known:
                start -= 1
            if not start:
                return unknown
            ids = [known[piece]]
            while start < size:
                piece = word[start : start + 2]
                piece = word[start : start + reach[piece]] if piece in reach else piece[0]
                while piece and piece not in later:
                    piece = piece[:-1]
                if not piece:
                    return unknown
                ids.append(later[piece])
                start += len(piece)
            return tuple(ids)

        return encode

    def _tokenize(self, word: str) -> WordTokens:
        tokens = self._cover(word) or [self.unk_token]
        positions = byte_positions(word)
        ends = [positions[end] for end in self._ends(word, tokens)]
        return WordTokens(self._encode(word), tokens, list(pairwise([0, *ends])))

    def _spelling(self) -> Callable[[int], str | bytes | None] | None:
        if self.end_of_word_suffix or self._vocabulary.has_shared_ids:
            return None
        tokens, prefix, unknown = (
            self._vocabulary.tokens,
            self.continuing_subword_prefix,
            self.unk_token,
        )
        return lambda id: None if tokens[id] == unknown else tokens[id].removeprefix(prefix)

    def _unknown_texts(self, text: str, words: Callable[[], list[str]]) -> list[str]:
        ids_of, unknown = self._ids_by_word, (self._vocabulary.ids[self.unk_token],)
        return [word for word in words() if ids_of[word] == unknown]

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
