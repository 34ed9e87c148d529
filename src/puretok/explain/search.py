"""Finds entries of a vocabulary by text or by id."""

from __future__ import annotations

from bisect import bisect_left, bisect_right

from puretok.explain.catalogue import Catalogue
from puretok.explain.spelling import readable

_LONGEST_ID = 12


def find(catalogue: Catalogue, query: str | int) -> list[int]:
    """Positions in the catalogue, the best matches first."""
    if isinstance(query, int):
        return _between(catalogue, query, query)
    if not query:
        return list(range(len(catalogue.ids)))
    low, dash, high = query.strip().partition("-")
    bounds = (low, high if dash else low)
    is_id = all(bound.isdecimal() and len(bound) <= _LONGEST_ID for bound in bounds)
    by_id = _between(catalogue, *map(int, bounds)) if is_id else []
    return list(dict.fromkeys(by_id + _by_text(catalogue, query)))


def _between(catalogue: Catalogue, low: int, high: int) -> list[int]:
    return list(range(bisect_left(catalogue.ids, low), bisect_right(catalogue.ids, high)))


def _by_text(catalogue: Catalogue, query: str) -> list[int]:
    """In the text, whatever the case. Only if none has it, in the spelling: `Ġthe`, `##s`.

    Every Chinese token of GPT-2 is spelt with an `é` or the like, so both at once would be noise.
    """
    texts, tokens = catalogue.texts, catalogue.tokens
    if "\\x" in query:
        texts = list(map(readable, texts))
    folded = query.lower()
    found = [at for at, text in enumerate(texts) if folded in text.lower()]
    is_marked = catalogue.spelling.prefix and query.startswith(catalogue.spelling.prefix)
    if is_marked or not found:
        texts = tokens
        found = [at for at, token in enumerate(tokens) if query in token]

    def rank(at: int) -> int:
        text = texts[at].strip() or texts[at]
        if query in (text, texts[at]):
            return 0
        return 1 if text.lower() == folded else 2 if text.lower().startswith(folded) else 3

    return sorted(found, key=rank)
