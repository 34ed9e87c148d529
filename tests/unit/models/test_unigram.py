import pytest

from puretok import Tokenizer, TokenizerError
from puretok.models import Unigram
from tests.support.small import located


def unigram(scores, unk_id=0, byte_fallback=False):
    return Tokenizer(Unigram([("<unk>", 0.0), *scores.items()], unk_id, byte_fallback))


def test_a_word_in_the_vocabulary_splits_if_its_parts_score_higher():
    assert unigram({"a": -1.0, "b": -1.0, "ab": -2.5}).encode("ab").tokens == ["a", "b"]


def test_of_equal_scores_the_first_found_stays():
    assert unigram({"a": -1.0, "b": -1.0, "ab": -2.0}).encode("ab").tokens == ["ab"]
    assert unigram({"a": -1.0, "aa": -1.5}).encode("aaa").tokens == ["a", "aa"]


def test_unknown_text_is_fused_and_shown_as_it_is():
    tokenizer = unigram({"a": -1.0})
    assert located(tokenizer, "axé") == [("a", (0, 1)), ("xé", (1, 3))]
    assert tokenizer.encode("axé").ids == [1, 0]


@pytest.mark.parametrize(("score", "expected"), [(-9.0, "ab cd"), (-11.0, "a bcd")])
def test_an_unknown_character_scores_ten_below_the_lowest_piece(score, expected):
    assert unigram({"ab": -50.0, "cd": score, "bcd": 0.0}).encode("abcd").tokens == expected.split()


def test_a_known_character_is_never_unknown():
    assert unigram({"a": -500.0}).encode("a").ids == [1]


def test_byte_fallback_gives_each_byte_the_span_of_the_fused_text():
    tokenizer = unigram({"<0x78>": -1.0, "<0x79>": -1.0}, byte_fallback=True)
    assert located(tokenizer, "xy") == [("<0x78>", (0, 2)), ("<0x79>", (0, 2))]


def test_unknown_text_needs_an_unknown_id():
    with pytest.raises(TokenizerError, match="unk_id"):
        unigram({"a": -1.0}, unk_id=None).encode("x")
