"""Counts a catalogue's entries. The summary stays small, however many there are."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from itertools import compress, pairwise
from operator import attrgetter, itemgetter, sub
from weakref import WeakKeyDictionary

from puretok.common.checks import Json
from puretok.explain import writing_systems
from puretok.explain.catalogue import KINDS, Catalogue, Class

BANDS = 32
LONGEST_COUNTED = 16
_MOST_LISTED = 12
_EXAMPLES = 5
_TOP = 3
_SUMMARIES: WeakKeyDictionary[Catalogue, Json] = WeakKeyDictionary()


def summary_of(catalogue: Catalogue) -> Json:
    if catalogue not in _SUMMARIES:
        _SUMMARIES[catalogue] = _summary(catalogue)
    return _SUMMARIES[catalogue]


def _summary(catalogue: Catalogue) -> Json:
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
    lengths = list(map(attrgetter("length"), catalogue.classes))
    return [at for at in _largest(lengths, _TOP) if lengths[at]]


def _largest(numbers: list[int], count: int) -> list[int]:
    """The positions of the largest, which are struck out to find the next."""
    left = numbers.copy()
    positions = []
    for _ in range(min(count, len(left))):
        positions.append(left.index(max(left)))
        left[positions[-1]] = -1
    return positions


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
        breaks = compress(range(1, len(ids)), map((1).__ne__, map(sub, ids[1:], ids)))
        starts = [0, *breaks, len(ids)]
        sizes = list(map(sub, starts[1:], starts))
        row["first_id"], row["last_id"] = ids[0], ids[-1]
        row["range_count"] = len(sizes)
        row["ranges"] = [
            (ids[starts[run]], ids[starts[run + 1] - 1]) for run in sorted(_largest(sizes, _TOP))
        ]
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
        row | {"range": writing_systems.block_range(row["name"]), "mirrors": mirrors[row["name"]]}
        for row in _grouped(counts, "block")
    ]


def samples(positions: list[int], count: int) -> list[int]:
    """Some of `positions`, evenly spread."""
    count = min(count, len(positions))
    return [positions[len(positions) * (2 * at + 1) // (2 * count)] for at in range(count)]
