"""Tokens as people read them, such as " 世" for "Ġä¸ĸ"."""

import functools
from collections.abc import Callable

from puretok import Tokenizer
from puretok.explain.spelling import Spelling
from puretok.memo import Memo


@functools.lru_cache(maxsize=2)
def labeller(tokenizer: Tokenizer) -> Callable[[str], str]:
    """A function from a token to its label, which remembers its answers."""
    spelling = Spelling.of(tokenizer._parts)
    added = {token.content for token in tokenizer.get_added_tokens_decoder().values()}
    return Memo[str, str](lambda token: token if token in added else spelling.show(token)).__getitem__
