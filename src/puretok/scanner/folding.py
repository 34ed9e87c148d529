"""Spells out what literals and classes match when case is ignored, as the reference does."""

from __future__ import annotations

from functools import cache

from puretok.scanner.tree import Chain, Chars, Choice, Node
from puretok.unicode.charset import CharSet
from puretok.unicode.properties import case_variants, long_folds, with_case_variants


def fold_text(text: str, keep_length: bool) -> Node:
    """Cuts the text from the left, longest fold first: `sss` matches `ßs` but not `sß`.

    With `keep_length`, as in a look-behind, one character only ever matches one.
    """
    if keep_length:
        return _each_character(text)
    folds = _folds_by_spelling()
    items: list[Node] = []
    at = 0
    while at < len(text):
        spelling = _spelling(text[at : at + 3])
        while spelling and spelling not in folds:
            spelling = spelling[:-1]
        if spelling:
            fold = folds[spelling]
            items.append(Choice((Chars(CharSet.of(long_folds()[fold])), _each_character(fold))))
        else:
            items.append(_each_character(text[at]))
        at += len(spelling) or 1
    return Chain(tuple(items))


def fold_class(chars: CharSet, negated: bool) -> Node:
    """`[ß]` also matches `ss`, but only where no single character does. `[^ß]` never does."""
    chars = with_case_variants(chars)
    if negated:
        return Chars(~chars)
    folds = [fold for fold, sources in long_folds().items() if sources[0] in chars]
    if not folds:
        return Chars(chars)
    return Choice((Chars(chars), *map(_each_character, sorted(folds, key=len))))


def _each_character(text: str) -> Node:
    return Chain(tuple(Chars(CharSet.of(case_variants(char))) for char in text))


def _spelling(text: str) -> str:
    """The same string for all the ways to capitalise a text."""
    return "".join([case_variants(char)[0] for char in text])


@cache
def _folds_by_spelling() -> dict[str, str]:
    """Finds a long fold by its own spelling, or by a character that folds to it."""
    return {
        key: fold for fold, sources in long_folds().items() for key in (_spelling(fold), *sources)
    }
