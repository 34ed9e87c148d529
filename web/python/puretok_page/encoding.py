"""What the Tokenize view asks for."""

import json
from itertools import chain
from typing import Any

from puretok import Encoding, Tokenizer
from puretok.errors import ArgumentError

from .labels import labels
from .loading import tokenizers

Options = dict[str, Any]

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
    """One window of the encoding, as flat lists: they cross to JavaScript quickest."""
    tokenizer = tokenizers[key]
    windows = _windows(tokenizer, text, pair, options)
    shown = windows[window]
    mask = shown.attention_mask
    first_attended = mask.index(1) if 1 in mask else 0
    whole = text + (pair or "")
    return {
        "ids": shown.ids,
        "tokens": shown.tokens,
        "labels": labels(tokenizer, shown),
        "offsets": list(chain.from_iterable(shown.offsets)),
        "byteOffsets": list(chain.from_iterable(shown.byte_offsets)),
        "words": shown.word_ids,
        "sequences": _sources(shown),
        "attended": [first_attended, first_attended + sum(mask)],
        "windows": len(windows),
        "characters": len(whole),
        "bytes": len(whole.encode()),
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


def _sources(encoding: Encoding) -> list[int | None]:
    """Which text each token came from. `sequence_ids` alone can give padding a text."""
    sequences = encoding.sequence_ids
    if 1 not in encoding.special_tokens_mask:
        return sequences
    pairs = zip(sequences, encoding.special_tokens_mask, strict=True)
    return [None if added else sequence for sequence, added in pairs]
