"""The methods of a `Tokenizer` that read and change its vocabulary, truncation and padding."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from typing import Any

from puretok import decoding
from puretok.added_tokens import AddedToken, entries_of
from puretok.compat.options import ignores_unknown_options
from puretok.errors import ArgumentError
from puretok.padding import Padding
from puretok.parts_holder import PartsHolder
from puretok.truncation import Truncation


class TokenizerSettings(PartsHolder):
    # Vocabulary

    def get_vocab(self, with_added_tokens: bool = True) -> dict[str, int]:
        added = self._parts.added.ids if with_added_tokens else {}
        return self.model._vocabulary.ids | added

    def get_vocab_size(self, with_added_tokens: bool = True) -> int:
        if not with_added_tokens:
            return self.model._size()
        known = self.model._vocabulary.ids
        return len(known) + sum(token not in known for token in self._parts.added.ids)

    def get_added_tokens_decoder(self) -> dict[int, AddedToken]:
        entries = sorted(self._parts.added.entries.items())
        return {number: AddedToken(*entry) for number, entry in entries}

    def token_to_id(self, token: str) -> int | None:
        in_model = self.model.token_to_id(token)
        return self._parts.added.ids.get(token, in_model)

    def id_to_token(self, id: int) -> str | None:
        return decoding.id_to_token(self._parts, id)

    def id_to_bytes(self, id: int) -> bytes | None:
        """The bytes that a token stands for: `b" the"` for `Ġthe` or `▁the`, `b"s"` for `##s`."""
        return decoding.id_to_bytes(self._parts, id)

    def add_tokens(self, tokens: Iterable[str | AddedToken]) -> int:
        """Add tokens that are always kept whole. Returns how many were new or changed."""
        return self._add(tokens, special=False)

    def add_special_tokens(self, tokens: Iterable[str | AddedToken]) -> int:
        """As `add_tokens`, for tokens that `decode` can skip."""
        return self._add(tokens, special=True)

    def _add(self, tokens: Any, special: bool) -> int:
        entries = entries_of(tokens, special)
        added, changed = self._parts.added.extended(entries, self.model, self.normalizer)
        self._change(added=added)
        return changed

    # Truncation and padding

    @ignores_unknown_options
    def enable_truncation(
        self,
        max_length: int,
        stride: int = 0,
        strategy: str = "longest_first",
        direction: str = "right",
    ) -> None:
        """Cut encodings to `max_length`, special tokens included. The rest is `overflowing`."""
        truncation = Truncation.from_json(
            {
                "max_length": max_length,
                "stride": stride,
                "strategy": strategy,
                "direction": direction,
            }
        )
        room = truncation.max_length - self.num_special_tokens_to_add(False)
        if 0 <= room < truncation.stride:
            raise ArgumentError(
                f"stride is {stride}, but max_length {max_length} leaves only {room} tokens "
                "beside the special ones: lower stride or raise max_length"
            )
        self._change(truncation=truncation)

    def no_truncation(self) -> None:
        self._change(truncation=None)

    @property
    def truncation(self) -> dict[str, Any] | None:
        truncation = self._parts.truncation
        return None if truncation is None else truncation._asdict()

    @ignores_unknown_options
    def enable_padding(
        self,
        direction: str = "right",
        pad_id: int = 0,
        pad_type_id: int = 0,
        pad_token: str = "[PAD]",
        length: int | None = None,
        pad_to_multiple_of: int | None = None,
        *,
        max_length: int | None = None,
    ) -> None:
        """Pad encodings to `length` or, without one, to the longest of their batch."""
        if max_length is not None:
            warnings.warn("enable_padding's max_length is now called length", DeprecationWarning, 3)
            length = max_length
        padding = Padding.of(
            length,
            direction=direction,
            pad_id=pad_id,
            pad_type_id=pad_type_id,
            pad_token=pad_token,
            pad_to_multiple_of=pad_to_multiple_of,
        )
        self._change(padding=padding)

    def no_padding(self) -> None:
        self._change(padding=None)

    @property
    def padding(self) -> dict[str, Any] | None:
        padding = self._parts.padding
        return None if padding is None else padding._asdict()

    def num_special_tokens_to_add(self, is_pair: bool) -> int:
        return self._frozen().finishing.special_count(is_pair)
