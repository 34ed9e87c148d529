"""The cached paths give what the definition gives, whatever their caches already hold."""

import random

import pytest

from puretok import Tokenizer, TokenizerError, models, normalizers, pre_tokenizers
from puretok.pipeline.cached_ids import find_cut
from tests.support.random_stacks import random_text, random_tokenizer


def outcome(call):
    try:
        return call()
    except TokenizerError:
        return TokenizerError


def columns(located):
    return located.ids, located.tokens, located.offsets, located.word_ids


@pytest.mark.parametrize("seed", range(10))
def test_cached_ids_and_offsets_equal_the_definition(seed):
    rng = random.Random(seed)
    for _ in range(30):
        source = random_tokenizer(rng)
        texts = Tokenizer.from_str(source)._frozen().texts
        # A second tokenizer, so that the definition does not read the caches under test.
        stages = Tokenizer.from_str(source)._frozen().texts.stages
        for _ in range(8):
            check_text(texts, stages, random_text(rng), rng.random() < 0.2)


def check_text(texts, stages, text, skip):
    expected = outcome(lambda: columns(stages.tokenize(text, skip)))
    assert outcome(lambda: columns(texts._located(text, skip))) == expected
    ids = outcome(lambda: texts.ids(text, skip))
    assert ids == (expected if expected is TokenizerError else expected[0])


def stages_of(normalizer, pre_tokenizer):
    tokenizer = Tokenizer(models.BPE())
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizer, pre_tokenizer
    return tokenizer._frozen().texts.stages


def test_byte_level_cuts_before_a_space_that_follows_no_white_space():
    mark, unsafe = find_cut(stages_of(None, pre_tokenizers.ByteLevel()))
    assert mark == " "
    assert {" ", "\n", "\u3000"} <= unsafe
    assert all(char.isspace() for char in unsafe)


def test_the_cut_follows_what_the_normalizer_makes_of_a_space():
    stages = stages_of(normalizers.Replace(" ", "_"), pre_tokenizers.CharDelimiterSplit("_"))
    assert find_cut(stages) == ("_", frozenset())


def test_no_cut_where_words_can_span_a_space():
    assert find_cut(stages_of(None, pre_tokenizers.FixedLength(3))) is None
    assert find_cut(stages_of(None, pre_tokenizers.Digits())) is None
