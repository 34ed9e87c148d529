"""Which tokens two vocabularies share, however each one spells them."""

from __future__ import annotations

from operator import eq
from weakref import WeakKeyDictionary

from puretok.common.checks import Json
from puretok.explain.catalogue import Catalogue
from puretok.explain.composition import samples

_EXAMPLES = 10
_OVERLAPS: WeakKeyDictionary[Catalogue, WeakKeyDictionary[Catalogue, Json]] = WeakKeyDictionary()


def overlap(a: Catalogue, b: Catalogue) -> Json:
    """Remembered, since a page compares the same two again at every keystroke."""
    known = _OVERLAPS.setdefault(a, WeakKeyDictionary())
    if b not in known:
        known[b] = _overlap(a, b)
    return known[b]


def _meanings(catalogue: Catalogue) -> dict[str, int]:
    """Each distinct text, with a position that has it.

    A prefix marks what a space marks elsewhere, the other way round: BERT's `the` and `##s` are
    GPT-2's `Ġthe` and `s`.
    """
    texts, spelling = catalogue.texts, catalogue.spelling
    if catalogue.implies_space or spelling.suffix:
        texts = texts.copy()
        for at, token in enumerate(catalogue.tokens):
            if catalogue.classes[at].kind == "marker":
                continue
            if catalogue.implies_space and not spelling.continues(token):
                texts[at] = " " + texts[at]
            if spelling.suffix and token.endswith(spelling.suffix):
                texts[at] += " "
    return dict(zip(texts, range(len(texts)), strict=True))


def _overlap(a: Catalogue, b: Catalogue) -> Json:
    in_a, in_b = _meanings(a), _meanings(b)

    def group(catalogue: Catalogue, positions: list[int]) -> Json:
        examples = list(map(catalogue.show, samples(positions, _EXAMPLES)))
        return {"count": len(positions), "examples": examples}

    shared = [text for text in in_a if text in in_b]
    ids_in_a = (a.ids[in_a[text]] for text in shared)
    ids_in_b = (b.ids[in_b[text]] for text in shared)
    return {
        "shared": group(a, list(map(in_a.__getitem__, shared))),
        "same_id": sum(map(eq, ids_in_a, ids_in_b)),
        "only": [
            group(a, [at for text, at in in_a.items() if text not in in_b]),
            group(b, [at for text, at in in_b.items() if text not in in_a]),
        ],
    }
