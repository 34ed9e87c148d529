import pytest

from puretok import Regex
from puretok.pre_tokenizers import Split
from tests.support.small import words


def matches(pattern, text):
    return words(Split(Regex(pattern), "removed", invert=True), text)


@pytest.mark.parametrize(
    ("behavior", "plain", "inverted"),
    [
        ("removed", "a b c", "- - -"),
        ("isolated", "a - - b - c", "a - - b - c"),
        ("contiguous", "a -- b - c", "a -- b - c"),
        # Only the first or the last delimiter of a run is merged.
        ("merged_with_previous", "a- - b- c", "a - -b -c"),
        ("merged_with_next", "a - -b -c", "a- - b- c"),
    ],
)
def test_behaviors(behavior, plain, inverted):
    assert words(Split("-", behavior), "a--b-c") == plain.split()
    assert words(Split("-", behavior, invert=True), "a--b-c") == inverted.split()


def test_a_plus_after_braces_repeats_and_is_not_possessive():
    assert matches(r"\p{N}{1,3}+", "12345") == ["12345"]


def test_a_question_mark_after_an_exact_count_makes_it_optional():
    assert matches("a{2}?b", "b aab") == ["b", "aab"]


def test_anchors_match_at_line_ends():
    assert matches("^a|b$", "ab\nab") == ["a", "b", "a", "b"]


def test_ignoring_case_uses_full_folding():
    assert matches("(?i:'s)", "'ſ") == ["'ſ"]
    assert matches("(?i:ss)", "aß") == ["ß"]


def test_a_word_class_differs_inside_brackets():
    assert matches(r"\w+", "a²\u200db") == ["a²", "b"]
    assert matches(r"[\w]+", "a²\u200db") == ["a", "b"]


def test_an_empty_match_cuts():
    assert words(Split(Regex(r"(?=b)"), "isolated"), "abab") == ["a", "ba", "b"]
