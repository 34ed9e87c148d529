"""What patterns match. The parity tests check the same table against the reference."""

import copy
import pickle

import pytest

from puretok.scanner import compile_pattern
from puretok.unicode.charset import CharSet
from tests.support.pattern_cases import MATCHES
from tests.support.patterns import GPT2


@pytest.mark.parametrize(("pattern", "text", "expected"), MATCHES)
def test_matches(pattern, text, expected):
    assert [text[start:stop] for start, stop in compile_pattern(pattern).spans(text)] == expected


def test_pieces_are_matches_and_gaps():
    assert compile_pattern(r"\d{1,3}").pieces("a12345b") == ["a", "123", "45", "b"]
    assert compile_pattern(GPT2).pieces("I'll  go 世界!") == ["I", "'ll", " ", " go", " 世界", "!"]


def test_an_empty_match_cuts_a_gap():
    assert compile_pattern(r"\b").pieces("ab, c") == ["ab", ", ", "c"]


def test_an_empty_match_right_after_a_match_is_dropped():
    assert compile_pattern("a*").spans("baab") == [(0, 0), (1, 3), (4, 4)]


def test_a_match_may_follow_an_empty_one_at_the_same_place():
    assert compile_pattern(r"\Ga|(?=a)").spans("ba") == [(1, 1), (1, 2)]


@pytest.mark.parametrize("pattern", ["", "a*", "^", r"\s+", "a"])
def test_an_empty_text_has_no_match(pattern):
    scanner = compile_pattern(pattern)
    assert (scanner.spans(""), scanner.pieces(""), scanner.replace("", "x")) == ([], [], "")


def test_content_is_literal():
    assert compile_pattern("(a)").replace("cat", r"\1$0") == r"c\1$0t"


def test_the_word_class_can_be_replaced():
    scanner = compile_pattern(r"\w+|[^\w\s]+", CharSet.of("ab-"))
    assert scanner.pieces("a-bcd a") == ["a-b", "cd", " ", "a"]


def test_more_classes_than_a_byte_can_number():
    words = [chr(code) + chr(code + 1) for code in range(0x4E00, 0x5000, 2)]
    scanner = compile_pattern("|".join(words))
    assert scanner.pieces(f"a{words[200]}{words[3]}一") == ["a", words[200], words[3], "一"]
    assert scanner.replace(f"a{words[-1]}", "_") == "a_"
    assert (scanner.pieces(""), scanner.replace("", "_")) == ([], "")


def test_a_used_scanner_pickles_and_copies():
    scanner = compile_pattern(r"\w{900}|\w", CharSet.of("a"))
    expected = scanner.spans("a" * 1000 + "b")
    for twin in (pickle.loads(pickle.dumps(scanner)), copy.deepcopy(scanner)):
        assert twin.spans("a" * 1000 + "b") == expected
