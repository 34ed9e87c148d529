"""One token for each word."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence

from puretok.common import checks
from puretok.common.checks import Json, StrPath, ignores_unknown_options
from puretok.component.base import Setting
from puretok.models.base import Model
from puretok.text.alignment import WordTokens


class WordLevel(Model):
    """Looks each word up whole. A word that is not in the vocabulary becomes `unk_token`."""

    _trainer_name = "WordLevelTrainer"
    _tokenizes_empty = True

    unk_token = Setting(checks.string)

    @ignores_unknown_options
    def __init__(
        self, vocab: Mapping[str, int] | StrPath | None = None, unk_token: str | None = None
    ) -> None:
        if isinstance(vocab, str | os.PathLike):
            self._warn_about_paths()
            vocab = self.read_file(vocab)
        self._set_vocabulary(vocab)
        self.unk_token = "<unk>" if unk_token is None else unk_token

    @staticmethod
    def read_file(vocab: StrPath) -> dict[str, int]:
        """Read a `vocab.json`."""
        from puretok.formats.vocab_files import read_vocab_json

        return read_vocab_json(vocab)

    @classmethod
    def from_file(cls, vocab: StrPath, unk_token: str | None = None) -> WordLevel:
        return cls(cls.read_file(vocab), unk_token)

    def _encode(self, word: str) -> Sequence[int]:
        found = self._vocabulary.ids.get(word)
        return (self._unknown_id(self.unk_token, word) if found is None else found,)

    def _tokenize(self, word: str) -> WordTokens:
        token = word if word in self._vocabulary.ids else self.unk_token
        return WordTokens(self._encode(word), (token,), ((0, len(word.encode())),))

    def _write_files(self, path_of: Callable[[str], str]) -> list[str]:
        from puretok.formats.vocab_files import write_vocab_json

        write_vocab_json(path := path_of("vocab.json"), self._vocabulary.ids)
        return [path]

    def _to_json(self) -> Json:
        return {"type": "WordLevel", "vocab": None} | super()._to_json()
