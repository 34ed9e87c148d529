"""The reference's other forms of `encode` and `decode`. Here they all do the same serial work."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from puretok.encoding import Encoding
from puretok.inputs import TextInput

Batch = Iterable[TextInput | Sequence[TextInput]]


class CallForms:
    """The `async_` methods run on the event loop's own thread, once they are awaited."""

    encode: Callable[..., Encoding]
    encode_batch: Callable[..., list[Encoding]]
    decode_batch: Callable[..., list[str]]

    def encode_batch_fast(
        self,
        input: Batch,
        is_pretokenized: bool = False,
        add_special_tokens: bool = True,
        **options: Any,
    ) -> list[Encoding]:
        """`encode_batch`, which already leaves out the offsets until they are read."""
        return self.encode_batch(input, is_pretokenized, add_special_tokens, **options)

    async def async_encode(
        self,
        sequence: TextInput,
        pair: TextInput | None = None,
        is_pretokenized: bool = False,
        add_special_tokens: bool = True,
        **options: Any,
    ) -> Encoding:
        return self.encode(sequence, pair, is_pretokenized, add_special_tokens, **options)

    async def async_encode_batch(
        self,
        input: Batch,
        is_pretokenized: bool = False,
        add_special_tokens: bool = True,
        **options: Any,
    ) -> list[Encoding]:
        return self.encode_batch(input, is_pretokenized, add_special_tokens, **options)

    async_encode_batch_fast = async_encode_batch

    async def async_decode_batch(
        self, sequences: Iterable[Iterable[int]], skip_special_tokens: bool = True
    ) -> list[str]:
        return self.decode_batch(sequences, skip_special_tokens)
