"""Each model's shortcut gives what its definition gives, on vocabularies made to trip it."""

import random
from collections import Counter
from itertools import pairwise

import pytest

from puretok import models
from puretok.models.fast_byte_bpe import ByteWords
from puretok.models.fast_unigram import FastUnigram
from puretok.text.byte_alphabet import BYTE_TOKENS, SYMBOLS, to_symbols

# They share first and last bytes, so merges reach across characters in every way.
CHARACTERS = "a оп中丮両😀"


def results_of(monkeypatch, owner, name):
    """A list that gains the result of each call of a method."""
    method, results = getattr(owner, name), []

    def recorded(*arguments):
        results.append(method(*arguments))
        return results[-1]

    monkeypatch.setattr(owner, name, recorded)
    return results


def random_word(rng, characters, longest):
    return "".join(rng.choices(characters, k=rng.randint(1, longest)))


def random_merges(rng):
    """Merges of pairs that occur, so that they fire, with some out of their natural order."""
    words = [list(to_symbols(random_word(rng, CHARACTERS, 4))) for _ in range(30)]
    merges = []
    for _ in range(rng.choice([8, 20, 40])):
        counts = Counter(pair for word in words for pair in pairwise(word))
        if not counts:
            break
        [pair] = rng.choices(list(counts), [count**2 for count in counts.values()])
        merges.append(pair)
        for word in words:
            while pair in (pairs := list(pairwise(word))):
                at = pairs.index(pair)
                word[at : at + 2] = ["".join(pair)]
    for _ in range(rng.choice([0, 2, 10])):
        merges.insert(rng.randrange(len(merges)), merges.pop(rng.randrange(len(merges))))
    return merges


@pytest.mark.parametrize("seed", range(4))
def test_bpe_may_start_from_whole_characters(seed, monkeypatch):
    studied = results_of(monkeypatch, ByteWords, "_study")
    rng = random.Random(seed)
    for _ in range(25):
        merges = random_merges(rng)
        tokens = dict.fromkeys([*SYMBOLS, *map("".join, merges)])
        model = models.BPE({token: number for number, token in enumerate(tokens)}, merges)
        encode = model._encode_bytes_function()
        for _ in range(60):
            word = random_word(rng, CHARACTERS, rng.choice([3, 6, 40]))
            assert list(encode(word)) == list(model._tokenize(to_symbols(word)).ids), word
    assert sum(char.merged != char.unmerged for char in studied) > 50


@pytest.mark.parametrize("seed", range(4))
def test_unigram_may_solve_parts_alone(seed, monkeypatch):
    solved = results_of(monkeypatch, FastUnigram, "_solve_part")
    measures = results_of(monkeypatch, FastUnigram, "measure")
    rng = random.Random(seed)
    # Tenths add up to ties that rounding decides; the others seldom tie at all.
    scores = [
        lambda: -rng.randint(1, 9) / 10,
        lambda: rng.uniform(-20, 0),
        lambda: rng.uniform(-5, 40),
    ]
    for _ in range(40):
        score = rng.choice(scores)
        pieces = [
            "?",
            *rng.sample("abcd\n", 4),
            *(random_word(rng, "aabbcd?", 3) for _ in range(8)),
        ]
        byte_fallback = rng.random() < 0.3
        pieces += BYTE_TOKENS[: rng.choice([0, 200, 256, 256])] if byte_fallback else []
        model = models.Unigram([(piece, score()) for piece in pieces], 0, byte_fallback)
        encode = model._encode_function()
        for _ in range(60):
            word = random_word(rng, rng.choice(["abcd", "aabbcd?\nx中"]), rng.choice([4, 12, 50]))
            ids, expected = encode(word), model._tokenize(word)
            assert list(ids) == list(expected.ids), word
            if measured := model._measure(word, ids):
                assert list(measured[0]) == list(expected.tokens), word
                ends = [len(word[:end].encode()) for end in measured[1]]
                assert list(pairwise([0, *ends])) == list(expected.spans), word
    assert sum(min(ids) >= 0 for ids in solved) > 200
    assert sum(map(bool, measures)) > 500
