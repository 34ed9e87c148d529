"""Tokens as people read them, such as " 世" for "Ġä¸ĸ"."""

import functools
from collections.abc import Callable

from puretok import Tokenizer


def labeller(tokenizer: Tokenizer) -> Callable[[int], str | None]:
    """A function from an id to its label, which remembers its answers."""
    prefix = getattr(tokenizer.model, "continuing_subword_prefix", None) or ""
    suffix = getattr(tokenizer.model, "end_of_word_suffix", None) or ""

    @functools.cache
    def label(token_id: int) -> str | None:
        token, data = tokenizer.id_to_token(token_id), tokenizer.id_to_bytes(token_id)
        if token is None or data is None or data == token.encode():
            return token
        # "##s" says more than "s".
        before = prefix if token.startswith(prefix) else ""
        after = suffix if token.endswith(suffix) else ""
        return before + data.decode("utf-8", "backslashreplace") + after

    return label
