"""The words of a corpus as one row of symbols, with the count and the sites of each adjacent pair.

A merge visits only the sites of its pair and corrects only the counts of their neighbours, so
all merges together take time in proportion to the text, whether it is many words or one.
"""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise, repeat

# A pair is the one integer `left << ID_BITS | right`, which sorts as (left, right) does.
ID_BITS = 32
ID_MASK = (1 << ID_BITS) - 1

# Stands between words, and where a symbol has been merged into the one before it.
GAP = -1


class PairTable:
    """Counts the pairs in `words`, each given as its symbols' ids and its frequency.

    A merge makes no new pair of more than `longest` characters.
    """

    def __init__(self, words: Iterable[tuple[Sequence[int], int]], longest: int | None) -> None:
        symbols = [GAP]
        weights = [0]
        for word, frequency in words:
            symbols += word
            symbols.append(GAP)
            weights += repeat(frequency, len(word) + 1)
        self._symbols = symbols
        self._weights = weights
        # A symbol's width in characters is kept at both its ends, to step over it either way.
        self._widths = [1] * len(symbols)
        self._longest = longest
        self._lengths: dict[int, int] = {}

        # Arrays, as a list would hold an integer object for each character of the text.
        found: dict[tuple[int, int], array[int]] = defaultdict(partial(array, "I"))
        for site, neighbours in enumerate(pairwise(symbols)):
            found[neighbours].append(site)
        # Sites ascend. Some are out of date, so each is checked when used. Counts are always exact.
        self._sites: dict[int, Sequence[int]] = {
            left << ID_BITS | right: sites
            for (left, right), sites in found.items()
            if GAP not in (left, right)
        }
        self.counts = {pair: self._weigh(sites) for pair, sites in self._sites.items()}

    def _weigh(self, sites: Iterable[int]) -> int:
        return sum(map(self._weights.__getitem__, sites))

    def symbol_counts(self) -> dict[int, int]:
        totals: dict[int, int] = defaultdict(int)
        for symbol, weight in zip(self._symbols, self._weights, strict=True):
            totals[symbol] += weight
        del totals[GAP]
        return totals

    def merge(self, pair: int, merged: int) -> tuple[int, list[int]]:
        """Replace `pair` by the symbol `merged`, from left to right.

        Returns how often it was replaced, and the pairs that gained by it.
        """
        left, right = pair >> ID_BITS, pair & ID_MASK
        symbols, widths = self._symbols, self._widths
        sites = self._sites.pop(pair)
        del self.counts[pair]
        self._lengths[merged] = self._lengths.get(left, 1) + self._lengths.get(right, 1)

        # The sites of the new pairs, by the symbol that follows or precedes the merged one.
        followers: dict[int, list[int]] = defaultdict(list)
        leaders: dict[int, list[int]] = defaultdict(list)
        for start in sites:
            middle = start + widths[start]
            if symbols[start] == left and symbols[middle] == right:
                end = middle + widths[middle]
                symbols[start] = merged
                symbols[middle] = GAP
                widths[start] = widths[end - 1] = end - start
                followers[symbols[end]].append(start)
                previous = start - widths[start - 1]
                leaders[symbols[previous]].append(previous)

        replaced = self._weigh(followers.pop(GAP, ()))
        leaders.pop(GAP, None)
        gainers: list[int] = []
        # Followers go first: in `abab`, the pair (ab, a) appears and then gives way to (ab, ab).
        for symbol, moved in followers.items():
            old, new = right << ID_BITS | symbol, merged << ID_BITS | symbol
            replaced += self._move(moved, old, new, gainers)
        for symbol, moved in leaders.items():
            old, new = symbol << ID_BITS | left, symbol << ID_BITS | merged
            self._move(moved, old, new, gainers)
        return replaced, gainers

    def _move(self, sites: list[int], old: int, new: int, gainers: list[int]) -> int:
        """Record that the pair at `sites` was `old` and is now `new`. Returns their weight."""
        counts = self.counts
        # Most late merges meet a neighbour just once.
        weight = self._weights[sites[0]] if len(sites) == 1 else self._weigh(sites)
        remaining = counts.get(old, 0) - weight
        if remaining > 0:
            counts[old] = remaining
        elif counts.pop(old, 0):
            self._sites.pop(old, None)

        if self._longest is not None:
            lengths = self._lengths
            if lengths.get(new >> ID_BITS, 1) + lengths.get(new & ID_MASK, 1) > self._longest:
                return weight
        if new in counts:
            # Only a prefix or suffix that also occurs in the text can spell a symbol twice.
            counts[new] += weight
            self._sites[new] = sorted([*self._sites[new], *sites])
        else:
            counts[new] = weight
            self._sites[new] = sites if len(sites) < 16 else array("I", sites)
        gainers.append(new)
        return weight
