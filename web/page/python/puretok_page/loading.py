"""What the page keeps about each tokenizer that the package has loaded."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from puretok_bridge import kept

from puretok import Tokenizer
from puretok.pipeline.spelling import id_to_label

_PAD_TOKENS = ("[PAD]", "<pad>", "<|pad|>", "<|endoftext|>", "</s>")


class Loaded(NamedTuple):
    tokenizer: Tokenizer
    label: Callable[[int], str | None]
    pad_token: str
    pad_id: int


def loaded(key: int) -> Loaded:
    model = kept[key]
    if model.extra is None:
        tokenizer = model.tokenizer
        label = cache(partial(id_to_label, tokenizer._parts))
        model.extra = Loaded(tokenizer, label, *_pad(tokenizer))
        # The page's own switches decide these.
        tokenizer.no_truncation()
        tokenizer.no_padding()
    return model.extra


def _pad(tokenizer: Tokenizer) -> tuple[str, int]:
    """The file's pad token, else a usual pad or end-of-text token, else the library's default."""
    for token in filter(None, [tokenizer.pad_token, *_PAD_TOKENS]):
        if (pad_id := tokenizer.token_to_id(token)) is not None:
            return token, pad_id
    return "[PAD]", 0
