"""Truncation and padding that last for one call."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from puretok import Tokenizer
from puretok.errors import ArgumentError

from .loading import Model

_USUAL_PAD_TOKENS = ("[PAD]", "<pad>")


@contextmanager
def shaped(
    model: Model,
    max_length: int | None = None,
    truncation: bool | str | None = None,
    stride: int | None = None,
    truncation_side: str | None = None,
    padding: bool | str | None = None,
    pad_to_multiple_of: int | None = None,
    padding_side: str | None = None,
    pad_token: str | None = None,
) -> Iterator[Tokenizer]:
    """The tokenizer, in which each of the two is as its file has it unless an option is given."""
    tokenizer, before = model.tokenizer, model.tokenizer._parts
    defaults = model.folder and model.folder.options

    def limit() -> int:
        stored = before.truncation and before.truncation.max_length
        length = (stored or tokenizer.model_max_length) if max_length is None else max_length
        if length is None:
            raise ArgumentError("this tokenizer's files state no longest input: give maxLength")
        return length

    try:
        if truncation is False:
            tokenizer.no_truncation()
        elif _any_given(truncation, max_length, stride, truncation_side):
            tokenizer.enable_truncation(
                limit(),
                stride=stride or 0,
                strategy="longest_first" if truncation in (None, True) else truncation,
                direction=truncation_side or (defaults.truncation_side if defaults else "right"),
            )
        if padding is False:
            tokenizer.no_padding()
        elif _any_given(padding, pad_to_multiple_of, padding_side, pad_token):
            if padding not in (None, True, "longest", "max_length"):
                raise ArgumentError(
                    f'padding must be true, false, "longest" or "max_length", not {padding!r:.40}'
                )
            tokenizer.enable_padding(
                length=limit() if padding == "max_length" else None,
                pad_to_multiple_of=pad_to_multiple_of,
                direction=padding_side or (defaults.padding_side if defaults else "right"),
                **_pad(tokenizer, pad_token),
            )
        yield tokenizer
    finally:
        if tokenizer._parts is not before:
            tokenizer._change(truncation=before.truncation, padding=before.padding)


def _any_given(*options: object) -> bool:
    return any(option is not None for option in options)


def _pad(tokenizer: Tokenizer, asked: str | None) -> dict[str, Any]:
    stated = tokenizer.pad_token if asked is None else asked
    for token in _USUAL_PAD_TOKENS if stated is None else [stated]:
        if (pad_id := tokenizer.token_to_id(token)) is not None:
            return {"pad_token": token, "pad_id": pad_id}
    cause = "has no pad token" if stated is None else f"has no token {stated!r:.40}"
    raise ArgumentError(f"this tokenizer {cause}: give one of its tokens as padToken")
