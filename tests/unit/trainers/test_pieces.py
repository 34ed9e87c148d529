"""Unigram's seeds, lattice and arithmetic, each against a brute-force count."""

import math
import random
from collections import Counter

import pytest

from puretok.trainers.lattice import LEAST_PROBABILITY, LONGEST_WORD, Lattice
from puretok.trainers.pieces import fit_and_prune, portable_log
from puretok.trainers.progress import Progress
from puretok.trainers.seeds import seed_pieces, shorten


def random_words(rng):
    words = {"".join(rng.choices("abc", k=rng.randint(1, 8))) for _ in range(10)}
    return {word: rng.randint(1, 3) for word in sorted(words)}


def random_pieces(rng):
    longer = {"".join(rng.choices("abc", k=rng.randint(2, 4))) for _ in range(25)}
    return ["a", "b", "c", *sorted(longer)]


def cuts(word, pieces):
    if not word:
        yield []
    for piece in filter(word.startswith, pieces):
        for rest in cuts(word[len(piece) :], pieces):
            yield [piece, *rest]


def slow_expected_counts(words, probabilities):
    expected = dict.fromkeys(probabilities, 0.0)
    for word, frequency in words.items():
        weighed = [(cut, math.prod(map(probabilities.get, cut))) for cut in cuts(word, expected)]
        total = sum(weight for _, weight in weighed)
        for cut, weight in weighed:
            for piece in cut:
                expected[piece] += frequency * weight / total
    return list(expected.values())


@pytest.mark.parametrize("seed", range(20))
def test_expected_counts_weigh_every_cut_before_and_after_pruning(seed):
    rng = random.Random(seed)
    words, pieces = random_words(rng), random_pieces(rng)
    lattice = Lattice(words, pieces)
    for _ in range(2):
        probabilities = {piece: rng.random() / len(pieces) for piece in pieces}
        counts = lattice.expected_counts(words.values(), list(probabilities.values()))
        assert counts == pytest.approx(slow_expected_counts(words, probabilities))
        kept = [0, 1, 2, *range(3, len(pieces), 2)]
        lattice.keep(kept, len(pieces))
        pieces = [pieces[number] for number in kept]


@pytest.mark.parametrize("seed", range(20))
def test_fewest_pieces_leaves_out_the_piece_itself(seed):
    pieces = random_pieces(random.Random(seed))
    assert Lattice(pieces[3:], pieces).fewest_pieces() == [
        min(len(cut) for cut in cuts(piece, pieces) if len(cut) > 1) for piece in pieces[3:]
    ]


@pytest.mark.parametrize("probability", [LEAST_PROBABILITY, 1.0])
def test_the_longest_word_stays_within_a_floats_range(probability):
    lattice = Lattice(["a" * LONGEST_WORD], ["a"])
    for frequency in (1, 10**15):
        counts = lattice.expected_counts([frequency], [probability])
        assert counts == pytest.approx([frequency * LONGEST_WORD])


@pytest.mark.parametrize("seed", range(20))
def test_seeds_are_the_repeated_substrings_that_no_longer_one_covers(seed):
    words, longest = random_words(random.Random(seed)), 4
    counts = Counter()
    for word, frequency in words.items():
        for length in range(2, longest + 1):
            for start in range(len(word) - length + 1):
                counts[word[start : start + length]] += frequency
    expected = {
        piece: count
        for piece, count in counts.items()
        if count > 1 and all(count not in (counts[piece + c], counts[c + piece]) for c in "abc")
    }
    ranked = sorted(expected.items(), key=lambda seed: (-seed[1], seed[0]))
    for limit in (0, 3, 8, 1000):
        assert list(seed_pieces(words, longest, limit, lambda _: None).items()) == ranked[:limit]


def test_a_long_word_is_cut_between_its_rarest_neighbours():
    assert shorten({"ab" * 25 + "cd" * 25: 3, "x": 1}) == {"ab" * 25: 3, "cd" * 25: 3, "x": 1}
    stretches = shorten({"a" * 1000: 2})
    assert max(map(len, stretches)) <= LONGEST_WORD
    assert sum(len(word) * count for word, count in stretches.items()) == 2000


def test_pruning_finds_the_units_that_the_words_were_made_of():
    units = ["kit", "ten", "mop", "sug"]
    words = dict(sorted((a + b + c, 1) for a in units for b in units for c in units))
    characters = Counter("".join(words))
    seeds = seed_pieces(words, 4, 20, lambda _: None)
    seeds |= dict.fromkeys(["ki", "it", "te", "en", "op", "ug", "tt", "nm"], 48)
    counts = fit_and_prune(
        words, characters, seeds, room=4, shrinking_factor=0.75, iterations=2, progress=Progress()
    )
    assert {piece for piece in counts if len(piece) > 1} == set(units)


def test_portable_log_is_the_logarithm():
    for value in (1.0, 0.999, 0.5, 0.49999, 0.3, 1e-5, 1e-300):
        assert portable_log(value) == pytest.approx(math.log(value), abs=1e-13)
