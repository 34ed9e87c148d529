"""The incremental merger makes the choices of the slow definition, which recounts every step."""

import random
from collections import Counter
from fractions import Fraction
from itertools import pairwise

import pytest

from puretok.trainers.merging import Merger, choose_alphabet


def slow_merges(words, vocab, prefix, suffix, min_count, longest, by_likelihood):
    def spell(word):
        symbols = [word[0], *(prefix + character for character in word[1:])]
        return [*symbols[:-1], symbols[-1] + suffix]

    vocab = dict(vocab)
    spelt = [(spell(word), count) for word, count in words.items()]
    while True:
        pairs, singles = Counter(), Counter()
        for symbols, count in spelt:
            for symbol in symbols:
                singles[symbol] += count
            for pair in pairwise(symbols):
                pairs[pair] += count
        scores = {
            (a, b): Fraction(count, singles[a] * singles[b] if by_likelihood else 1)
            for (a, b), count in pairs.items()
            if count >= min_count and (longest is None or len(a + b) <= longest)
        }
        if not scores:
            return
        left, right = min(scores, key=lambda pair: (-scores[pair], *map(vocab.get, pair)))
        token = left + right.removeprefix(prefix)
        number = vocab.setdefault(token, len(vocab))
        yield left, right, pairs[left, right], float(scores[left, right]), token, number
        for symbols, _ in spelt:
            at = 0
            while at < len(symbols) - 1:
                if symbols[at : at + 2] == [left, right]:
                    symbols[at : at + 2] = [token]
                at += 1


@pytest.mark.parametrize("by_likelihood", [False, True])
@pytest.mark.parametrize(
    ("letters", "prefix", "suffix", "longest"),
    [
        ("a", "", "", None),
        ("ab", "", "", None),
        ("abcde", "", "", 3),
        ("abc", "##", "</w>", None),
        # With the marks in the text, different pairs spell the same token.
        ("a#", "##", "", None),
        ("ab#_", "#", "_", None),
    ],
)
def test_merges_equal_the_definition(letters, prefix, suffix, longest, by_likelihood):
    for seed in range(40):
        rng = random.Random(seed)
        words = {
            "".join(rng.choices(letters, k=rng.randint(1, 14))): rng.randint(1, 4)
            for _ in range(rng.randint(1, 12))
        }
        min_count = rng.choice([1, 1, 3])
        merger = Merger(words, sorted(letters), prefix, suffix)
        options = {"min_count": min_count, "longest": longest, "by_likelihood": by_likelihood}
        expected = list(slow_merges(words, merger.vocab, prefix, suffix, **options))
        assert list(merger.merges(10_000, **options)) == expected, words


def test_a_limited_alphabet_keeps_the_initial_then_the_frequent_then_the_first():
    words = {"dd": 2, "cb": 1, "a": 1}
    assert choose_alphabet(words, ["z"], None) == ["a", "b", "c", "d", "z"]
    assert choose_alphabet(words, ["z"], 3) == ["a", "d", "z"]
