"""Finds entries of a vocabulary by text or by id."""

from __future__ import annotations

from bisect import bisect_left, bisect_right

from puretok.explain.catalogue import Catalogue
from puretok.text.spelling import readable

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
    """With repeats. It looks in the text and, if none has it, in the spelling: `Ġthe`, `##s`.

    Chinese tokens of GPT-2 are spelt with an `é` or the like, so both at once would be noise.
    """
    texts, folded, wanted = catalogue.texts, catalogue.folded, query.lower()
    found = [at for at, text in enumerate(folded) if wanted in text]
    if not found and "\\x" in wanted:
        texts = folded = list(map(readable, folded))
        found = [at for at, text in enumerate(folded) if wanted in text]
    if not found or catalogue.spelling.continues(query):
        texts = folded = catalogue.tokens
        wanted = query
        found = [at for at, token in enumerate(folded) if wanted in token]
    beginnings = wanted, " " + wanted
    begin = [at for at in found if folded[at].startswith(beginnings)]
    whole = [at for at in begin if folded[at] in beginnings]
    exact = [at for at in whole if texts[at].endswith(query)]
    return exact + whole + begin + found
