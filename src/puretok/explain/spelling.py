"""Reads tokens as the text that they stand for: `id_to_bytes`, for a whole vocabulary at once."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from puretok import decoders, normalizers, pre_tokenizers
from puretok.added_tokens import AddedVocabulary
from puretok.component import Component, leaves
from puretok.decoders.byte_tokens import FALLBACK_BYTES, symbol_bytes
from puretok.metaspace import MetaspaceSettings
from puretok.models import Model
from puretok.parts import Parts

BYTE_LEVEL = decoders.ByteLevel | normalizers.ByteLevel | pre_tokenizers.ByteLevel


class Spelling(NamedTuple):
    """The conventions that a vocabulary is written in."""

    prefix: str
    suffix: str
    is_byte_level: bool
    has_byte_tokens: bool
    replacements: tuple[tuple[str, str], ...]

    @classmethod
    def of(cls, parts: Parts) -> Spelling:
        model = parts.model
        steps: list[Component] = [
            *leaves(parts.normalizer),
            *leaves(parts.pre_tokenizer),
            *leaves(parts.decoder),
        ]
        replacements = []
        for step in steps:
            if isinstance(step, MetaspaceSettings):
                replacements.append((step.replacement, " "))
            elif isinstance(step, decoders.Replace) and isinstance(step._pattern, str):
                replacements.append((step._pattern, step._content))
        return cls(
            getattr(model, "continuing_subword_prefix", None) or "",
            getattr(model, "end_of_word_suffix", None) or "",
            any(isinstance(step, BYTE_LEVEL) for step in steps),
            getattr(model, "byte_fallback", False)
            or getattr(model, "_byte_fallback", False)
            or any(isinstance(step, decoders.ByteFallback) for step in steps),
            tuple(replacements),
        )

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

    def continues(self, token: str) -> bool:
        return bool(self.prefix) and token.startswith(self.prefix) and token != self.prefix

    def show(self, token: str) -> str:
        r"""For people: ` 中` for `Ġä¸Ń` or `▁中`, `\xe4` for `<0xE4>`, but `##s` stays `##s`."""
        prefix = self.prefix if self.continues(token) else ""
        rest = token[len(prefix) :]
        suffix = self.suffix if rest.endswith(self.suffix) and rest != self.suffix else ""
        return prefix + readable(self.texts([token])[0]) + suffix


def verbatim_ids(model: Model, added: AddedVocabulary) -> set[int]:
    """Added tokens are plain text, but for ordinary ones that the model has too: Gemma's `▁▁`."""
    known = model._vocabulary.tokens
    return {id for id, entry in added.entries.items() if entry.special or id not in known}


def _decoded(tokens: Iterable[bytes]) -> list[str]:
    return [data.decode("utf-8", "surrogateescape") for data in tokens]


def readable(text: str) -> str:
    r"""One of `Spelling.texts`, with each stray byte written like `\xe4`."""
    return text.encode("utf-8", "surrogateescape").decode("utf-8", "backslashreplace")
