"""Decoders for tokens that stand for bytes."""

from __future__ import annotations

from itertools import groupby
from typing import Any

from puretok.common import checks
from puretok.component.base import Setting
from puretok.decoders.base import Decoder
from puretok.text.byte_alphabet import FALLBACK_BYTES, from_symbols, symbol_bytes


class ByteLevel(Decoder):
    """Reads byte symbols back as UTF-8. What is not valid becomes U+FFFD."""

    # Files carry the pre-tokenizer's settings here too. They change nothing.
    _add_prefix_space = Setting(checks.boolean, key="add_prefix_space", default=True)
    _trim_offsets = Setting(checks.boolean, key="trim_offsets", default=True)
    _use_regex = Setting(checks.boolean, key="use_regex", default=True)

    def __init__(self, **_ignored: Any) -> None:
        self._add_prefix_space = self._trim_offsets = self._use_regex = True

    def _apply(self, tokens: list[str]) -> list[str]:
        data = from_symbols("".join(tokens))
        if data is None:
            data = b"".join(map(symbol_bytes, tokens))
        return [data.decode(errors="replace")]


class ByteFallback(Decoder):
    """Reads each run of tokens like `<0xE4>` as UTF-8; if it is not, each becomes U+FFFD."""

    def _apply(self, tokens: list[str]) -> list[str]:
        parts: list[str] = []
        for is_bytes, run in groupby(tokens, FALLBACK_BYTES.__contains__):
            if not is_bytes:
                parts += run
                continue
            data = bytes(map(FALLBACK_BYTES.__getitem__, run))
            try:
                parts.append(data.decode())
            except UnicodeDecodeError:
                parts += "\ufffd" * len(data)
        return parts
