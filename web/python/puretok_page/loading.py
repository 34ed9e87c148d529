"""The tokenizers that the page has loaded, each under a key that the page chose."""

import json
import warnings
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from puretok import Tokenizer
from puretok.errors import ArgumentError
from puretok.pipeline.spelling import id_to_label

_PAD_TOKENS = ("[PAD]", "<pad>", "<|pad|>", "<|endoftext|>", "</s>")


class Loaded(NamedTuple):
    tokenizer: Tokenizer
    label: Callable[[int], str | None]
    pad_token: str
    pad_id: int


loaded: dict[int, Loaded] = {}

Facts = dict[str, object]


def load_bundled(key: int, name: str) -> Facts:
    return _keep(key, Tokenizer.default)


def load_from_hub(key: int, name: str, repository: str, revision: str) -> Facts:
    return _keep(key, lambda: Tokenizer.from_pretrained(repository, revision))


def load_file(
    key: int, name: str, data: bytes, pattern: str | None = None, special_tokens: str = ""
) -> Facts:
    specials = _parse_special_tokens(special_tokens)
    return _keep(
        key,
        lambda: Tokenizer.from_buffer(data, name=name, pattern=pattern, special_tokens=specials),
    )


def release(key: int) -> None:
    del loaded[key]


def _keep(key: int, load: Callable[[], Tokenizer]) -> Facts:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        tokenizer = load()
    loaded[key] = Loaded(tokenizer, cache(partial(id_to_label, tokenizer._parts)), *_pad(tokenizer))
    # The page's own switches decide these.
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return {
        "model": type(tokenizer.model).__name__,
        "size": tokenizer.get_vocab_size(),
        "warnings": [str(warning.message) for warning in caught],
    }


def _pad(tokenizer: Tokenizer) -> tuple[str, int]:
    """The file's pad token, else a usual pad or end-of-text token, else the library's default."""
    for token in filter(None, [tokenizer.pad_token, *_PAD_TOKENS]):
        if (pad_id := tokenizer.token_to_id(token)) is not None:
            return token, pad_id
    return "[PAD]", 0


def _parse_special_tokens(text: str) -> dict[str, int] | None:
    if not text.strip():
        return None
    try:
        tokens = json.loads(text)
    except ValueError:
        tokens = None
    if not isinstance(tokens, dict):
        raise ArgumentError('write the special tokens as JSON, such as {"<|endoftext|>": 50256}')
    return tokens
