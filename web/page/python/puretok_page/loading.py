"""What the page keeps about each tokenizer that the package has loaded."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from puretok_bridge import kept

from puretok import Tokenizer
from puretok.pipeline.spelling import id_to_label

_PAD_NAMES = ("[PAD]", "<pad>", "<|pad|>")
_STAND_INS = ("<|endoftext|>", "</s>")


class Loaded(NamedTuple):
    tokenizer: Tokenizer
    label: Callable[[int], str | None]
    unknown_id: int | None
    pad_token: str | None  # What to pad with if none is typed.
    pad_is_stand_in: bool


def loaded(key: int) -> Loaded:
    model = kept[key]
    if model.extra is None:
        tokenizer = model.tokenizer
        label = cache(partial(id_to_label, tokenizer._parts))
        model.extra = Loaded(tokenizer, label, tokenizer.unk_token_id, *_usual_pad(tokenizer))
        # The page's own switches decide these.
        tokenizer.no_truncation()
        tokenizer.no_padding()
    chosen: Loaded = model.extra
    return chosen


def _usual_pad(tokenizer: Tokenizer) -> tuple[str | None, bool]:
    for token in filter(None, [tokenizer.pad_token, *_PAD_NAMES, *_STAND_INS]):
        if tokenizer.token_to_id(token) is not None:
            return token, token != tokenizer.pad_token and token in _STAND_INS
    return None, False
