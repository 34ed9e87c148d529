"""ByteLevel and Metaspace, which rewrite the text as they split it."""

import pytest

from puretok.normalizers import Strip
from puretok.pre_tokenizers import ByteLevel, Metaspace, Sequence, WhitespaceSplit
from tests.support.small import located, speller, words


def test_byte_level_leaves_the_last_space_to_the_next_word():
    found = words(ByteLevel(add_prefix_space=False), "it's   é1\n")
    assert found == ["it", "'s", "ĠĠ", "ĠÃ©", "1", "Ċ"]


def test_a_prefix_space_is_added_only_where_there_is_none():
    assert ByteLevel().pre_tokenize_str("a") == [("Ġa", (0, 1))]
    assert ByteLevel().pre_tokenize_str(" a") == [("Ġa", (0, 2))]


def test_every_earlier_word_gets_a_prefix_space():
    assert words(Sequence([WhitespaceSplit(), ByteLevel()]), "a\nb") == ["Ġa", "Ġb"]


def test_byte_level_without_its_pattern():
    assert words(ByteLevel(add_prefix_space=False, use_regex=False), "a b!") == ["aĠb!"]


def test_the_alphabet_has_a_symbol_for_each_byte():
    assert len(set(ByteLevel.alphabet())) == 256


def test_metaspace_replaces_plain_spaces_only():
    assert words(Metaspace(), "a  b\tc") == ["▁a", "▁", "▁b\tc"]
    assert words(Metaspace(replacement="_", split=False), "a b") == ["_a_b"]


@pytest.mark.parametrize(
    ("scheme", "expected"), [("always", "▁a <s> ▁b"), ("first", "▁a <s> b"), ("never", "a <s> b")]
)
def test_prepend_schemes_after_an_added_token(scheme, expected):
    tokenizer = speller(None, Metaspace(prepend_scheme=scheme))
    tokenizer.add_special_tokens(["<s>"])
    assert tokenizer.encode("a<s>b").tokens == expected.split()


def test_first_means_the_start_of_the_original_text():
    tokenizer = speller(Strip(), Metaspace(prepend_scheme="first"))
    assert located(tokenizer, "a") == [("▁a", (0, 1))]
    assert located(tokenizer, " a") == [("a", (1, 2))]
