"""What the Tokenize view asks for."""

import json
from array import array
from binascii import b2a_base64
from collections.abc import Iterable
from itertools import chain, count, groupby
from typing import Any

from puretok import Encoding, Tokenizer
from puretok.errors import ArgumentError

from .labels import labeller
from .loading import tokenizers

Options = dict[str, Any]

_NONE: dict[int | None, int] = {None: -1}
_PAD_TOKENS = ("[PAD]", "<pad>", "<|pad|>", "<|endoftext|>", "</s>")
_JSON_FIELDS = (
    "ids",
    "tokens",
    "offsets",
    "byte_offsets",
    "word_ids",
    "type_ids",
    "attention_mask",
    "special_tokens_mask",
)


def encode(
    key: int, text: str, pair: str | None, options: Options, window: int
) -> dict[str, object]:
    """One window of the encoding. This runs at every keystroke, so no step loops in Python."""
    tokenizer = tokenizers[key]
    windows = _windows(tokenizer, text, pair, options)
    shown = windows[window]
    tokens, word_ids = shown.tokens, shown.word_ids
    distinct = dict(zip(set(tokens), count()))
    return {
        "distinct": list(distinct),
        "labels": list(map(labeller(tokenizer), distinct)),
        "tokens": _packed(map(distinct.__getitem__, tokens)),
        "ids": _packed(shown.ids),
        "offsets": _packed(chain.from_iterable(shown.offsets)),
        "words": _packed(map(_NONE.get, word_ids, word_ids)),
        "sequences": _runs(shown.sequence_ids),
        "special": _runs(shown.special_tokens_mask),
        "attended": _runs(shown.attention_mask),
        "windows": len(windows),
    }


def encode_as_json(key: int, text: str, pair: str | None, options: Options, window: int) -> str:
    shown = _windows(tokenizers[key], text, pair, options)[window]
    return json.dumps({name: getattr(shown, name) for name in _JSON_FIELDS}, ensure_ascii=False)


def decode(key: int, ids: str, skip_special: bool) -> str:
    """Decode ids as they are pasted: in brackets or not, apart by commas or whitespace."""
    tokenizer = tokenizers[key]
    numbers = []
    for word in ids.translate(str.maketrans("[](),;", " " * 6)).split():
        if not (word.isascii() and word.isdigit() and len(word) < 10):
            raise ArgumentError(f"“{word[:40]}” is not an id. Ids are whole numbers from 0.")
        # `decode` would pass over it in silence.
        if tokenizer.id_to_token(int(word)) is None:
            raise ArgumentError(f"This tokenizer has no token with the id {word}.")
        numbers.append(int(word))
    return tokenizer.decode(numbers, skip_special_tokens=skip_special)


def _windows(tokenizer: Tokenizer, text: str, pair: str | None, options: Options) -> list[Encoding]:
    truncation, padding = options["truncation"], options["padding"]
    try:
        if truncation:
            tokenizer.enable_truncation(
                truncation["maxLength"],
                stride=truncation["stride"],
                strategy="longest_first" if pair is None else truncation["strategy"],
                direction=truncation["direction"],
            )
        if padding:
            pad_token, pad_id = _pad(tokenizer)
            tokenizer.enable_padding(
                length=padding["length"],
                direction=padding["direction"],
                pad_token=pad_token,
                pad_id=pad_id,
            )
        encoding = tokenizer.encode(text, pair, add_special_tokens=options["specialTokens"])
    finally:
        # The other views share this tokenizer.
        if truncation:
            tokenizer.no_truncation()
        if padding:
            tokenizer.no_padding()
    return [encoding, *encoding.overflowing]


def _pad(tokenizer: Tokenizer) -> tuple[str, int]:
    """The vocabulary's pad token, else its end-of-text token, else the library's default."""
    for token in _PAD_TOKENS:
        if (pad_id := tokenizer.token_to_id(token)) is not None:
            return token, pad_id
    return "[PAD]", 0


def _packed(numbers: Iterable[Any]) -> str:
    """32-bit integers in base64, which is several times quicker to write than a JSON list."""
    return b2a_base64(array("i", list(numbers)), newline=False).decode()


def _runs(values: Iterable[int | None]) -> list[tuple[int | None, int]]:
    return [(value, len(list(run))) for value, run in groupby(values)]
