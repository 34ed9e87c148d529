from puretok import Regex
from puretok.normalizers import Lowercase, Prepend, Replace, Sequence, Strip
from tests.support.small import normalized


def test_strip_takes_unicode_white_space_only():
    assert normalized(Strip(), "\u3000 a\x1c ") == ("a\x1c", [2, 3])


def test_strip_one_side():
    assert Strip(left=False).normalize_str(" a ") == " a"
    assert Strip(right=False).normalize_str(" a ") == "a "


def test_a_replacement_takes_the_span_of_the_last_character_matched():
    assert normalized(Replace("ab", "xyz"), "abc") == ("xyzc", [1, 1, 1, 2])


def test_a_string_is_no_pattern():
    assert Replace("a+", "x").normalize_str("aa+") == "ax"
    assert Replace(Regex("a+"), "x").normalize_str("aa+") == "x+"


def test_a_replacement_has_no_group_references():
    assert Replace(Regex("(a)"), r"\1$1").normalize_str("a") == r"\1$1"


def test_a_prefix_takes_the_span_of_the_first_character():
    assert normalized(Prepend("▁"), "ab") == ("▁ab", [0, 0, 1])


def test_an_empty_text_gets_no_prefix():
    assert Prepend("▁").normalize_str("") == ""


def test_a_sequence_runs_in_order():
    assert Sequence([Lowercase(), Replace("a", "B")]).normalize_str("Aa") == "BB"
    assert Sequence([Replace("a", "B"), Lowercase()]).normalize_str("Aa") == "ab"
    assert Sequence([]).normalize_str("A") == "A"
