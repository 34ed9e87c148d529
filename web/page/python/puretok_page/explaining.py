"""What the Trace, Inspect and Compare views ask for: `puretok.explain`'s data."""

from functools import lru_cache
from typing import Any

from puretok import explain
from puretok.common import checks
from puretok.explain.excerpt import faithful_start
from puretok.explain.splits import LinedUp

from .loading import loaded

# Every stage repeats the text, and nobody reads more than this.
_TRACED_CHARACTERS = 500


def trace(key: int, text: str) -> dict[str, Any]:
    tokenizer = loaded(key).tokenizer
    start = faithful_start(tokenizer, checks.string(text, "the text"), _TRACED_CHARACTERS)
    # A normalizer can make several words of one character.
    traced = tokenizer.trace(start, max_words=10 * _TRACED_CHARACTERS)
    return {**traced.to_dict(), "untraced": len(text) - len(start)}


def inspect(key: int) -> dict[str, Any]:
    return explain.inspect(loaded(key).tokenizer).to_dict()


def search(key: int, query: str, **filters: Any) -> dict[str, Any]:
    return explain.inspect(loaded(key).tokenizer).search(query, **filters).to_dict()


def compare(keys: list[int], names: list[str], text: str, **page: Any) -> dict[str, Any]:
    a, b = (loaded(key).tokenizer for key in keys)
    vocabularies = explain.compare(a, b, names=names).to_dict()
    return {**vocabularies, "text": _lined_up(*keys, text).page(**page)}


@lru_cache(1)  # Turning a page does not encode the text again.
def _lined_up(a: int, b: int, text: str) -> LinedUp:
    return LinedUp(loaded(a).tokenizer, loaded(b).tokenizer, checks.string(text, "the text"))
