"""Counts a catalogue's entries. The summary stays a few kilobytes, however many there are."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from heapq import nlargest
from itertools import pairwise
from operator import itemgetter

from puretok.component import Json
from puretok.explain import writing
from puretok.explain.catalogue import KINDS, Catalogue, Class
from puretok.explain.changes import runs

BANDS = 32
LONGEST_COUNTED = 16
_MOST_LISTED = 12
_EXAMPLES = 5
_RANGES = 3


def summarize(catalogue: Catalogue) -> Json:
    ids, size = catalogue.ids, len(catalogue.ids)
    counts = Counter(catalogue.classes)
    lengths = Counter[int]()
    for each, count in counts.items():
        if each.length:
            lengths[each.length] += count
    measured = lengths.total()
    return {
        "size": size,
        "first": catalogue.entry(0) if size else None,
        "last": catalogue.entry(size - 1) if size else None,
        "missing_ids": ids[-1] - ids[0] + 1 - size if size else 0,
        "roles": {
            role: {"count": len(members), "entries": _listed(catalogue, members[:_MOST_LISTED])}
            for role, members in catalogue.roles.items()
        },
        "kinds": _tally(counts.items())["kinds"],
        "scripts": _scripts(catalogue, counts),
        "blocks": _blocks(catalogue, counts),
        "lengths": {
            "mean": sum(n * count for n, count in lengths.items()) / measured if measured else 0,
            "counts": [
                *(lengths[length] for length in range(1, LONGEST_COUNTED)),
                sum(count for length, count in lengths.items() if length >= LONGEST_COUNTED),
            ],
            "longest": _listed(catalogue, _longest(catalogue)),
        },
    }


def _listed(catalogue: Catalogue, positions: Iterable[int]) -> list[Json]:
    return list(map(catalogue.entry, positions))


def _longest(catalogue: Catalogue) -> list[int]:
    lengths = [each.length for each in catalogue.classes]
    return [at for at in nlargest(3, range(len(lengths)), key=lengths.__getitem__) if lengths[at]]


def _tally(counts: Iterable[tuple[Class, int]]) -> Json:
    kinds = dict.fromkeys(KINDS, 0)
    longest = 0
    for each, count in counts:
        kinds[each.kind] += count
        longest = max(longest, each.length)
    return {"count": sum(kinds.values()), "kinds": kinds, "longest": longest}


def _grouped(counts: Counter[Class], field: str) -> list[Json]:
    """A tally for each script or block, the largest first."""
    groups: dict[str, list[tuple[Class, int]]] = {}
    for each, count in counts.items():
        if name := getattr(each, field):
            groups.setdefault(name, []).append((each, count))
    rows = [{"name": name, **_tally(members)} for name, members in groups.items()]
    return sorted(rows, key=itemgetter("count"), reverse=True)


def _scripts(catalogue: Catalogue, counts: Counter[Class]) -> list[Json]:
    rows = _grouped(counts, "script")
    positions: dict[str, list[int]] = {row["name"]: [] for row in rows}
    for at, each in enumerate(catalogue.classes):
        positions[each.script].append(at)
    size = len(catalogue.ids)
    edges = [-(-size * band // BANDS) for band in range(BANDS + 1)]
    for row in rows:
        members = positions[row["name"]]
        ids = list(map(catalogue.ids.__getitem__, members))
        stretches = runs(ids)
        longest = nlargest(_RANGES, stretches, key=lambda run: run[1] - run[0])
        row["first_id"], row["last_id"] = ids[0], ids[-1]
        row["range_count"] = len(stretches)
        row["ranges"] = [(start, stop - 1) for start, stop in sorted(longest)]
        row["spread"] = [b - a for a, b in pairwise(bisect_left(members, at) for at in edges)]
        row["examples"] = list(map(catalogue.show, samples(members, _EXAMPLES)))
    return rows


def _blocks(catalogue: Catalogue, counts: Counter[Class]) -> list[Json]:
    mirrors = Counter[str | None]()
    if prefix := catalogue.spelling.prefix:
        known = set(catalogue.tokens)
        mirrors.update(
            catalogue.classes[at].block
            for at in catalogue.continuations()
            if catalogue.tokens[at][len(prefix) :] in known
        )
    return [
        row | {"range": writing.block_range(row["name"]), "mirrors": mirrors[row["name"]]}
        for row in _grouped(counts, "block")
    ]


def samples(positions: list[int], count: int) -> list[int]:
    """Some of `positions`, evenly spread."""
    count = min(count, len(positions))
    return [positions[len(positions) * (2 * at + 1) // (2 * count)] for at in range(count)]
