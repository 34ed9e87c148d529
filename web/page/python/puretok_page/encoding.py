"""What the Tokenize view asks for."""

import json
import struct
from collections.abc import Iterable
from itertools import chain, count, groupby
from typing import Any

from puretok import Encoding
from puretok.errors import ArgumentError

from .loading import Loaded, loaded

Options = dict[str, Any]

_NONE: dict[int | None, int] = {None: -1}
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
    chosen = loaded(key)
    windows = _windows(chosen, text, pair, options)
    shown = windows[window]
    ids, tokens, word_ids = shown.ids, shown.tokens, shown.word_ids
    distinct_ids, distinct_tokens = set(ids), dict(zip(set(tokens), count()))
    columns = chain(
        ids,
        map(distinct_tokens.__getitem__, tokens),
        map(_NONE.get, word_ids, word_ids),
        chain.from_iterable(shown.offsets),
    )
    return {
        # As 32-bit integers, which are several times quicker to write and read than JSON.
        "binary": struct.pack(f"<{5 * len(ids)}i", *columns),
        "distinctTokens": list(distinct_tokens),
        "labels": dict(zip(distinct_ids, map(chosen.label, distinct_ids), strict=True)),
        "unknownId": chosen.tokenizer.unk_token_id,
        "sequences": _runs(shown.sequence_ids),
        "special": _runs(shown.special_tokens_mask),
        "attended": _runs(shown.attention_mask),
        "windows": len(windows),
    }


def encode_as_json(key: int, text: str, pair: str | None, options: Options, window: int) -> str:
    shown = _windows(loaded(key), text, pair, options)[window]
    return json.dumps({name: getattr(shown, name) for name in _JSON_FIELDS}, ensure_ascii=False)


def decode(key: int, ids: str, skip_special: bool) -> str:
    """Decode ids as they are pasted: in brackets or not, separated by commas or whitespace."""
    tokenizer = loaded(key).tokenizer
    numbers = []
    for word in ids.translate(str.maketrans("[](),;", " " * 6)).split():
        if not (word.isascii() and word.isdigit() and len(word) < 10):
            raise ArgumentError(f"“{word[:40]}” is not an id. Ids are whole numbers from 0.")
        # `decode` would pass over it in silence.
        if tokenizer.id_to_token(int(word)) is None:
            raise ArgumentError(f"This tokenizer has no token with the id {word}.")
        numbers.append(int(word))
    return tokenizer.decode(numbers, skip_special_tokens=skip_special)


def _windows(chosen: Loaded, text: str, pair: str | None, options: Options) -> list[Encoding]:
    tokenizer = chosen.tokenizer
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
            tokenizer.enable_padding(
                length=padding["length"],
                direction=padding["direction"],
                pad_token=chosen.pad_token,
                pad_id=chosen.pad_id,
            )
        encoding = tokenizer.encode(text, pair, add_special_tokens=options["specialTokens"])
    finally:
        # The other views share this tokenizer.
        if truncation:
            tokenizer.no_truncation()
        if padding:
            tokenizer.no_padding()
    return [encoding, *encoding.overflowing]


def _runs(values: Iterable[int | None]) -> list[tuple[int | None, int]]:
    return [(value, len(list(run))) for value, run in groupby(values)]
