"""Decoders that turn a vocabulary's word-boundary marks back into spaces."""

from __future__ import annotations

from functools import cached_property
from itertools import groupby

from puretok.common import checks
from puretok.common.memo import TextMemo, look_up
from puretok.component.base import Setting
from puretok.component.metaspace import MetaspaceSettings
from puretok.decoders.base import Decoder

# Applied in this order, to one token at a time.
_CLEANUPS = (
    *((" " + mark, mark) for mark in ".?!,"),
    (" ' ", "'"),
    (" n't", "n't"),
    (" 'm", "'m"),
    (" do not", " don't"),
    *((" " + ending, ending) for ending in ("'s", "'ve", "'re")),
)


def _clean_up(token: str) -> str:
    if " " in token[1:] or not token[1:].isalnum():  # No rule touches a plain word.
        for spaced, tight in _CLEANUPS:
            token = token.replace(spaced, tight)
    return token


class WordPiece(Decoder):
    """Joins tokens that begin with `prefix` to the one before, and puts spaces between others.

    `cleanup` removes the space before punctuation and English contractions.
    """

    prefix = Setting(checks.string)
    cleanup = Setting(checks.boolean)

    def __init__(self, prefix: str = "##", cleanup: bool = True) -> None:
        self.prefix = prefix
        self.cleanup = cleanup

    @cached_property
    def _later(self) -> TextMemo[str, str]:
        return TextMemo(self._decode_later)

    def _decode_later(self, token: str) -> str:
        token = token[len(self.prefix) :] if token.startswith(self.prefix) else " " + token
        return _clean_up(token) if self.cleanup else token

    def _apply(self, tokens: list[str]) -> list[str]:
        parts = list(look_up(self._later, tokens))
        if parts:
            parts[0] = _clean_up(tokens[0]) if self.cleanup else tokens[0]
        return parts


class Metaspace(MetaspaceSettings, Decoder):
    """Turns `replacement` into a space; in the first token, into nothing unless `never`."""

    def _apply(self, tokens: list[str]) -> list[str]:
        mark = self.replacement
        parts = [token.replace(mark, " ") for token in tokens]
        if parts and self.prepend_scheme != "never":
            parts[0] = tokens[0].replace(mark, "")
        return parts

    def _text(self, tokens: list[str]) -> str:
        return "".join(self._apply([*tokens[:1], "".join(tokens[1:])]))


class BPEDecoder(Decoder):
    """Turns the end-of-word `suffix` into a space; in the last token, into nothing."""

    suffix = Setting(checks.string)

    def __init__(self, suffix: str = "</w>") -> None:
        self.suffix = suffix

    def _apply(self, tokens: list[str]) -> list[str]:
        suffix = self.suffix
        parts = [token.replace(suffix, " ") for token in tokens]
        if parts:
            parts[-1] = tokens[-1].replace(suffix, "")
        return parts


class CTC(Decoder):
    """For speech models: folds repeated tokens and drops `pad_token`.

    `cleanup` also turns `word_delimiter_token` into a space.
    """

    pad_token = Setting(checks.string)
    word_delimiter_token = Setting(checks.string)
    cleanup = Setting(checks.boolean)

    def __init__(
        self, pad_token: str = "<pad>", word_delimiter_token: str = "|", cleanup: bool = True
    ) -> None:
        self.pad_token = pad_token
        self.word_delimiter_token = word_delimiter_token
        self.cleanup = cleanup

    def _apply(self, tokens: list[str]) -> list[str]:
        parts = [token.replace(self.pad_token, "") for token, _ in groupby(tokens)]
        if self.cleanup:
            parts = [_clean_up(part).replace(self.word_delimiter_token, " ") for part in parts]
        return [part for part in parts if part]
