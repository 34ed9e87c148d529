"""Which tokens two vocabularies share, however each one spells them."""

from __future__ import annotations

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


def _convention(catalogue: Catalogue) -> tuple[bool, bool]:
    return catalogue.implies_space, bool(catalogue.spelling.suffix)


def _meanings(catalogue: Catalogue, other: Catalogue) -> list[tuple[str, int]]:
    """Each text that an entry can stand for, with the entry's position.

    Where words are marked by a prefix or a suffix, a token holds no space. BERT's `the` then stands
    for both of GPT-2's `the` and `Ġthe`, and its `##s` for `s`. Between two vocabularies that mark
    words alike the marks count, so `s` is not `##s`.
    """
    texts, spelling = catalogue.texts, catalogue.spelling
    if not any(_convention(catalogue)):
        return list(zip(texts, range(len(texts)), strict=True))
    is_alike = _convention(catalogue) == _convention(other)
    meanings = []
    for at, (token, text) in enumerate(zip(catalogue.tokens, texts, strict=True)):
        is_marker = catalogue.classes[at].kind == "marker"
        can_begin = not is_marker and not spelling.continues(token)
        if is_alike:
            ends = not is_marker and bool(spelling.suffix) and token.endswith(spelling.suffix)
            meanings.append((" " * can_begin + text + " " * ends, at))
        else:
            meanings += [(text, at), (" " + text, at)][: 1 + can_begin]
    return meanings


def _overlap(a: Catalogue, b: Catalogue) -> Json:
    in_a, in_b = _meanings(a, b), _meanings(b, a)
    texts = {text for text, _ in in_a}.intersection(text for text, _ in in_b)
    shared_a, shared_b = ([each for each in side if each[0] in texts] for side in (in_a, in_b))
    own_a, own_b = ({at for _, at in side} for side in (shared_a, shared_b))
    numbered = {(text, a.ids[at]) for text, at in shared_a}

    def group(catalogue: Catalogue, positions: list[int]) -> Json:
        examples = list(map(catalogue.show, samples(positions, _EXAMPLES)))
        return {"count": len(positions), "examples": examples}

    entries = [len(own_a), len(own_b)]
    return {
        "shared": group(a, sorted(own_a)) | {"count": min(entries), "entries": entries},
        "same_id": len({at for text, at in shared_b if (text, b.ids[at]) in numbered}),
        "only": [
            group(side, [at for at in range(len(side.ids)) if at not in own])
            for side, own in ((a, own_a), (b, own_b))
        ],
    }
