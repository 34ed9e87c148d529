"""The cached paths give what the definition gives, whatever their caches already hold."""

import random

import pytest

from puretok import Tokenizer, TokenizerError, models, normalizers, pre_tokenizers
from puretok.pipeline import cached_ids
from puretok.pipeline.cached_ids import find_cuts
from tests.support.random_stacks import random_text, random_tokenizer


def outcome(call):
    try:
        return call()
    except TokenizerError:
        return TokenizerError


def columns(located):
    return located.ids, located.tokens, located.offsets, located.word_ids


@pytest.mark.parametrize("seed", range(10))
def test_cached_ids_and_offsets_equal_the_definition(seed, monkeypatch):
    monkeypatch.setattr(cached_ids, "_is_long_and_mostly_ascii", lambda text: len(text) % 2)
    rng, encoded, cut = random.Random(seed), 0, 0
    for _ in range(30):
        source = random_tokenizer(rng)
        texts = Tokenizer.from_str(source)._frozen().texts
        # A second tokenizer, so that the definition does not read the caches under test.
        stages = Tokenizer.from_str(source)._frozen().texts.stages
        for _ in range(8):
            encoded += check_text(texts, stages, random_text(rng), rng.random() < 0.2)
        cut += bool(find_cuts(stages))
    assert encoded > 150
    assert cut > 3


def check_text(texts, stages, text, skip):
    expected = outcome(lambda: columns(stages.tokenize(text, skip)))
    assert outcome(lambda: columns(texts._located(text, skip))) == expected
    ids = outcome(lambda: texts.ids(text, skip))
    assert ids == (expected if expected is TokenizerError else expected[0])
    if expected is not TokenizerError:
        assert columns(texts._located(text, skip, ids))[:3] == expected[:3]
    return expected is not TokenizerError


def stages_of(normalizer, pre_tokenizer):
    tokenizer = Tokenizer(models.BPE())
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizer, pre_tokenizer
    return tokenizer._frozen().texts.stages


def test_byte_level_cuts_before_a_space_that_follows_no_white_space():
    unsafe = find_cuts(stages_of(None, pre_tokenizers.ByteLevel()))[" "].unsafe
    assert {" ", "\n", "\u3000"} <= unsafe
    assert all(char.isspace() for char in unsafe)


def test_byte_level_cuts_before_punctuation_only_if_it_adds_no_space_there():
    comma = find_cuts(stages_of(None, pre_tokenizers.ByteLevel(add_prefix_space=False)))[","]
    assert list(map(comma.may_follow, "a!中。")) == [True, False, True, False]
    assert list(find_cuts(stages_of(None, pre_tokenizers.ByteLevel(add_prefix_space=True)))) == [
        " "
    ]


def test_the_cut_follows_what_the_normalizer_makes_of_a_space():
    stages = stages_of(normalizers.Replace(" ", "▁"), pre_tokenizers.CharDelimiterSplit("▁"))
    assert list(find_cuts(stages)) == ["▁"]


def test_no_cut_where_words_can_span_a_space():
    assert not find_cuts(stages_of(None, pre_tokenizers.FixedLength(3)))
    assert not find_cuts(stages_of(None, pre_tokenizers.Digits()))
