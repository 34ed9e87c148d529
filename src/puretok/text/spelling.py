"""Reads tokens as the text that they stand for. Every display and `id_to_bytes` use this."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from puretok.text.byte_alphabet import FALLBACK_BYTES, symbol_bytes


class Spelling(NamedTuple):
    """The conventions that a vocabulary is written in."""

    prefix: str = ""
    suffix: str = ""
    is_byte_level: bool = False
    has_byte_tokens: bool = False
    replacements: tuple[tuple[str, str], ...] = ()

    def texts(self, tokens: list[str]) -> list[str]:
        """Without prefix and suffix. A byte that is no whole character becomes a surrogate."""
        prefix, suffix = self.prefix, self.suffix
        texts = tokens
        if prefix or suffix:
            texts = [token.removeprefix(prefix) or token for token in texts]
            texts = [text.removesuffix(suffix) or text for text in texts]
        if self.is_byte_level:
            texts = _decoded(map(symbol_bytes, texts))
        for old, new in self.replacements:
            texts = [text.replace(old, new) for text in texts]
        if self.has_byte_tokens:
            texts = [
                _decoded([bytes([FALLBACK_BYTES[token]])])[0] if token in FALLBACK_BYTES else text
                for token, text in zip(tokens, texts, strict=True)
            ]
        return list(texts)

    def data(self, token: str) -> bytes:
        return self.texts([token])[0].encode("utf-8", "surrogateescape")

    def continues(self, token: str) -> bool:
        return bool(self.prefix) and token.startswith(self.prefix) and token != self.prefix

    def show(self, token: str) -> str:
        r"""For people: ` 中` for `Ġä¸Ń` or `▁中`, `\xe4` for `<0xE4>`, but `##s` stays `##s`."""
        prefix = self.prefix if self.continues(token) else ""
        rest = token[len(prefix) :]
        suffix = self.suffix if rest.endswith(self.suffix) and rest != self.suffix else ""
        return prefix + readable(self.texts([token])[0]) + suffix


def _decoded(tokens: Iterable[bytes]) -> list[str]:
    return [data.decode("utf-8", "surrogateescape") for data in tokens]


def readable(text: str) -> str:
    r"""One of `Spelling.texts`, with each stray byte written like `\xe4`."""
    return text.encode("utf-8", "surrogateescape").decode("utf-8", "backslashreplace")
