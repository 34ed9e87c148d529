"""WordPiece and WordLevel."""

import pytest

from puretok import Tokenizer, TokenizerError
from puretok.models import WordLevel, WordPiece
from tests.support.small import located, numbered


def word_piece(vocabulary, **options):
    return Tokenizer(WordPiece(numbered(f"[UNK] {vocabulary}"), **options))


def test_the_longest_piece_comes_first():
    assert located(word_piece("a aé ##b ##éb"), "aéb") == [("aé", (0, 2)), ("##b", (2, 3))]


def test_a_dead_end_makes_the_whole_word_unknown():
    assert located(word_piece("a ab ##bc"), "abc") == [("[UNK]", (0, 3))]


def test_the_length_limit_counts_characters():
    tokenizer = word_piece("é ##é", max_input_chars_per_word=2)
    assert tokenizer.encode("éé").tokens == ["é", "##é"]
    assert tokenizer.encode("ééé").tokens == ["[UNK]"]


def test_another_prefix():
    assert word_piece("a +b", continuing_subword_prefix="+").encode("ab").tokens == ["a", "+b"]


def test_an_end_of_word_suffix_survives_saving():
    saved = word_piece("a ##b ##b</w>", end_of_word_suffix="</w>").to_str()
    assert Tokenizer.from_str(saved).encode("abb").tokens == ["a", "##b", "##b</w>"]


def test_word_level_takes_whole_words_only():
    tokenizer = Tokenizer(WordLevel(numbered("? a"), unk_token="?"))
    assert located(tokenizer, "a") == [("a", (0, 1))]
    assert located(tokenizer, "aa") == [("?", (0, 2))]


@pytest.mark.parametrize("model", [WordLevel, WordPiece])
def test_a_missing_unknown_token_matters_only_when_needed(model):
    tokenizer = Tokenizer(model(numbered("a"), unk_token="?"))
    assert tokenizer.encode("a").ids == [0]
    with pytest.raises(TokenizerError, match="not in the vocabulary"):
        tokenizer.encode("b")
