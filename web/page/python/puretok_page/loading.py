"""What the page keeps about each tokenizer that the package has loaded."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from puretok_bridge import kept

from puretok import Tokenizer
from puretok.pipeline.spelling import id_to_label


class Loaded(NamedTuple):
    tokenizer: Tokenizer
    label: Callable[[int], str | None]
    pad_token: str | None
    unknown_id: int | None


def loaded(key: int) -> Loaded:
    model = kept[key]
    if model.extra is None:
        tokenizer = model.tokenizer
        label = cache(partial(id_to_label, tokenizer._parts))
        model.extra = Loaded(tokenizer, label, tokenizer.pad_token, tokenizer.unk_token_id)
        # The page's own switches decide these.
        tokenizer.no_truncation()
        tokenizer.no_padding()
    chosen: Loaded = model.extra
    return chosen
