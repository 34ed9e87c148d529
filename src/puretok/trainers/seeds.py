"""What Unigram training starts from: words of a workable length, and their repeated substrings."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from operator import add

from puretok.trainers.lattice import LONGEST_WORD, shared_length


def shorten(words: Mapping[str, int]) -> dict[str, int]:
    """The words in sorted order, with those of over LONGEST_WORD characters cut into stretches.

    A cut falls between the two characters, within reach, that are least often seen together:
    there it is least likely to run through a piece.
    """
    together: Counter[str] = Counter()
    for word in words:
        if len(word) > LONGEST_WORD:
            together.update(map(add, word, word[1:]))

    stretches: dict[str, int] = defaultdict(int)
    for word, frequency in words.items():
        start = 0
        while len(word) - start > LONGEST_WORD:
            reach = range(start + LONGEST_WORD, start + LONGEST_WORD // 2, -1)
            rarity = [together[word[place - 1 : place + 1]] for place in reach]
            end = reach[rarity.index(min(rarity))]
            stretches[word[start:end]] += frequency
            start = end
        stretches[word[start:]] += frequency
    return dict(sorted(stretches.items()))


def _prefixes(words: Mapping[str, int], longest: int) -> tuple[list[str], list[int]]:
    """The last `longest` characters of each distinct prefix of sorted words, and its frequency."""
    tails: list[str] = []
    weights: list[int] = []
    path: list[int] = []
    previous = ""
    for word, frequency in words.items():
        shared = shared_length(previous, word)
        previous = word
        del path[shared:]
        for node in path:
            weights[node] += frequency
        for end in range(shared + 1, len(word) + 1):
            path.append(len(tails))
            tails.append(word[end - longest : end] if end > longest else word[:end])
            weights.append(frequency)
    return tails, weights


def seed_pieces(
    words: Mapping[str, int], longest: int, limit: int, report: Callable[[int], None]
) -> dict[str, int]:
    """The `limit` most frequent repeated substrings of 2 to `longest` characters, best first.

    One that only ever occurs inside the same longer one is left out, as it could do no better.
    `report` hears of each length as it is finished.
    """
    # Every substring ends some prefix, and is no more frequent than it is without its first
    # character. So a prefix drops out once its ending is too rare to be among the best.
    prefixes = [prefix for prefix in zip(*_prefixes(words, longest), strict=True) if prefix[0][1:]]
    seeds: dict[str, int] = {}
    least = 2
    for length in range(2, longest + 1):
        counts: dict[str, int] = defaultdict(int)
        for tail, weight in prefixes:
            counts[tail[-length:]] += weight
        frequent = {piece: count for piece, count in counts.items() if count >= least}
        for piece, count in frequent.items():
            for part in (piece[1:], piece[:-1]):
                if seeds.get(part) == count:
                    del seeds[part]
        if len(seeds) > limit:  # These are shorter than `length`, so their places are safe.
            least = sorted(seeds.values(), reverse=True)[limit]
        seeds |= frequent
        prefixes = [
            prefix
            for prefix in prefixes
            if len(prefix[0]) > length and counts[prefix[0][-length:]] >= least
        ]
        report(length)
    return dict(sorted(seeds.items(), key=lambda seed: (-seed[1], seed[0]))[:limit])
