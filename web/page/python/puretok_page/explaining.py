"""What the Trace, Inspect and Compare views ask for: `puretok.explain`'s data, as it is."""

from typing import Any

from puretok import explain

from .loading import loaded

# Every stage repeats the text, and nobody reads more than this.
_TRACED_CHARACTERS = 500


def trace(key: int, text: str) -> dict[str, Any]:
    traced = loaded(key).tokenizer.trace(text[:_TRACED_CHARACTERS], max_words=_TRACED_CHARACTERS)
    return {**traced.to_dict(), "untraced": max(len(text) - _TRACED_CHARACTERS, 0)}


def inspect(key: int) -> dict[str, Any]:
    return explain.inspect(loaded(key).tokenizer).to_dict()


def search(key: int, query: str, **filters: Any) -> dict[str, Any]:
    return explain.inspect(loaded(key).tokenizer).search(query, **filters).to_dict()


def compare(keys: list[int], names: list[str], text: str) -> dict[str, Any]:
    a, b = (loaded(key).tokenizer for key in keys)
    return explain.compare(a, b, text, names=names).to_dict()
