"""From ids back to tokens, text and bytes."""

from __future__ import annotations

from typing import Any

from puretok import checks, decoders, normalizers, pre_tokenizers
from puretok.component import Component, leaves
from puretok.cutting import look_up
from puretok.decoders.byte_tokens import FALLBACK_BYTES, symbol_bytes
from puretok.memo import Memo
from puretok.metaspace import MetaspaceSettings
from puretok.parts import Parts

_BYTE_LEVEL = decoders.ByteLevel | normalizers.ByteLevel | pre_tokenizers.ByteLevel


def id_to_token(parts: Parts, id: Any) -> str | None:
    entry = parts.added.entries.get(checks.natural(id, "an id"))
    return parts.model._vocabulary.tokens.get(id) if entry is None else entry.content


class Decoding:
    """Decodes with a snapshot of the parts. An id that names no token is skipped."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._all = Memo[int, str | None](lambda id: id_to_token(parts, id), 1 << 18)
        self._ordinary = Memo(self._unless_special, 1 << 18)

    def _unless_special(self, id: int) -> str | None:
        token = id_to_token(self._parts, id)
        return None if token in self._parts.added.specials else token

    def decode(self, ids: Any, skip_special_tokens: bool) -> str:
        ids = ids if type(ids) is list else checks.items(ids, "ids")
        table = self._ordinary if skip_special_tokens else self._all
        try:
            tokens: list[Any] = list(look_up(table, ids))
        except TypeError:
            checks.list_of(checks.natural)(ids, "ids")
            raise
        if not all(tokens):
            tokens = [token for token in tokens if token is not None]
        decoder = self._parts.decoder
        return " ".join(tokens) if decoder is None else decoder._text(tokens)


def id_to_bytes(parts: Parts, id: Any) -> bytes | None:
    """Undo each convention that the components say the vocabulary is written in."""
    token = id_to_token(parts, id)
    if token is None:
        return None
    model, entry = parts.model, parts.added.entries.get(id)
    if entry is not None and (entry.special or id not in model._vocabulary.tokens):
        return token.encode()
    steps: list[Component] = [
        *leaves(parts.normalizer),
        *leaves(parts.pre_tokenizer),
        *leaves(parts.decoder),
    ]
    falls_back = getattr(model, "byte_fallback", False) or getattr(model, "_byte_fallback", False)
    if token in FALLBACK_BYTES and (
        falls_back or any(isinstance(step, decoders.ByteFallback) for step in steps)
    ):
        return bytes([FALLBACK_BYTES[token]])
    token = token.removeprefix(getattr(model, "continuing_subword_prefix", None) or "") or token
    token = token.removesuffix(getattr(model, "end_of_word_suffix", None) or "") or token
    is_byte_level = any(isinstance(step, _BYTE_LEVEL) for step in steps)
    data = symbol_bytes(token) if is_byte_level else token.encode()
    for step in steps:
        if isinstance(step, MetaspaceSettings):
            data = data.replace(step.replacement.encode(), b" ")
        elif isinstance(step, decoders.Replace) and isinstance(step._pattern, str):
            data = data.replace(step._pattern.encode(), step._content.encode())
    return data
