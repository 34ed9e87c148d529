"""Which pair to merge next: the most frequent, or the one with the best likelihood score.

Both rankings are lazy heaps. A pair is pushed when its rank rises. When its rank falls nothing
is done until it reaches the top, where it is checked and, if need be, sent back down.
Ties go to the pair of smallest ids.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from heapq import heapify, heappop, heappush, heapreplace

from puretok.trainers.pairs import ID_BITS, ID_MASK, PairTable

_PAIR_BITS = 2 * ID_BITS
_PAIR_MASK = (1 << _PAIR_BITS) - 1


class FrequencyRanking:
    """Ranks pairs by count(ab), leaving out those seen under `min_count` times."""

    def __init__(self, table: PairTable, min_count: int) -> None:
        self._counts = table.counts
        self._min_count = min_count
        # An entry is one integer, the negated count above the pair: quicker than a tuple.
        self._heap = [
            -count << _PAIR_BITS | pair
            for pair, count in table.counts.items()
            if count >= min_count
        ]
        heapify(self._heap)

    def best(self) -> tuple[int, float] | None:
        """The next pair and its score, or None if no pair is left."""
        heap = self._heap
        while heap:
            pair = heap[0] & _PAIR_MASK
            count = self._counts.get(pair, 0)
            if count == -(heap[0] >> _PAIR_BITS):
                return pair, count
            if count < self._min_count:
                heappop(heap)
            else:
                heapreplace(heap, -count << _PAIR_BITS | pair)
        return None

    def update(self, pair: int, merged: int, replaced: int, gainers: Iterable[int]) -> None:
        """Take note of what `PairTable.merge(pair, merged)` returned."""
        heap, counts, min_count = self._heap, self._counts, self._min_count
        for gainer in gainers:
            count = counts.get(gainer, 0)
            if count >= min_count:
                heappush(heap, -count << _PAIR_BITS | gainer)


class LikelihoodRanking:
    """Ranks pairs by count(ab) / (count(a) x count(b)).

    Using up some `a` raises the score of every pair with an `a` in it, and a common symbol is in
    hundreds. So each pair belongs to the commoner of its symbols, whose own heap orders its pairs
    without regard to its count, and only each symbol's best pair is in the main heap.
    """

    def __init__(self, table: PairTable, min_count: int) -> None:
        self._counts = table.counts
        self._min_count = min_count
        self._totals = table.symbol_counts()
        # For each owner, a heap of (-count(pair) / count(partner), pair, partner).
        self._owned: dict[int, list[tuple[float, int, int]]] = defaultdict(list)
        # For each partner, the pairs that it is in and their owners.
        self._owners: dict[int, dict[int, int]] = defaultdict(dict)
        # A heap of (-score, pair, owner), and each owner's newest entry in it.
        self._heap: list[tuple[float, int, int]] = []
        self._entries: dict[int, tuple[float, int, int] | None] = {}
        for owner in self._adopt(table.counts):
            self._nominate(owner)

    def best(self) -> tuple[int, float] | None:
        heap = self._heap
        while heap:
            entry = heap[0]
            negated_score, pair, owner = entry
            if entry is self._entries[owner]:
                self._nominate(owner)
                if entry is self._entries[owner]:
                    return pair, -negated_score
            else:
                heappop(heap)
        return None

    def update(self, pair: int, merged: int, replaced: int, gainers: Iterable[int]) -> None:
        counts, totals, owned = self._counts, self._totals, self._owned
        left, right = pair >> ID_BITS, pair & ID_MASK
        totals[left] -= replaced
        totals[right] -= replaced
        totals[merged] += replaced
        changed = self._adopt(gainers) | {left, right}
        for partner in {left, right}:
            owners = self._owners[partner]
            for risen, owner in list(owners.items()):
                count = counts.get(risen, 0)
                if count < self._min_count:
                    del owners[risen]
                    continue
                entry = (-count / totals[partner], risen, partner)
                heappush(owned[owner], entry)
                if owned[owner][0] is entry:
                    changed.add(owner)
        for owner in changed:
            self._nominate(owner)

    def _adopt(self, pairs: Iterable[int]) -> set[int]:
        """Give each pair to an owner. Returns the owners."""
        totals = self._totals
        changed = set()
        for pair in pairs:
            count = self._counts.get(pair, 0)
            if count >= self._min_count:
                owner, partner = pair >> ID_BITS, pair & ID_MASK
                if totals[owner] < totals[partner]:
                    owner, partner = partner, owner
                self._owners[partner][pair] = owner
                heappush(self._owned[owner], (-count / totals[partner], pair, partner))
                changed.add(owner)
        return changed

    def _nominate(self, owner: int) -> None:
        """Bring the owner's entry in the main heap up to date."""
        heap, totals = self._owned[owner], self._totals
        while heap:
            key, pair, partner = heap[0]
            count = self._counts.get(pair, 0)
            if count < self._min_count:
                heappop(heap)
            elif key != -count / totals[partner]:
                heapreplace(heap, (-count / totals[partner], pair, partner))
            else:
                entry = (-count / (totals[owner] * totals[partner]), pair, owner)
                if entry != self._entries.get(owner):
                    self._entries[owner] = entry
                    heappush(self._heap, entry)
                return
        self._entries[owner] = None
