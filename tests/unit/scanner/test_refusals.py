"""Bad patterns get an error that names the construct and its position, and nothing else escapes."""

import random

import pytest

from puretok.errors import ArgumentError, TokenizerError, UnsupportedComponent
from puretok.scanner import compile_pattern
from tests.support.patterns import random_syntax


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        (r"(a+)\1", "a choice of up to 1,000 exact texts at position 4"),
        (r"(?<n>.)\k<n>", "a choice of up to 1,000 exact texts at position 7"),
        (r"(a)?\1", "a back-reference to a group that may be skipped or repeated at position 4"),
        (r"\1(a)", "a back-reference to no single earlier group at position 0"),
        (r"(a)(?i)\1", "a back-reference to letters while ignoring case at position 7"),
        (r"(a)(?<=\1)", "a back-reference in a look-behind at position 7"),
        (r"(\d)(\d)(\d)\1\2\3", "a back-reference that takes over 20,000 steps at position 12"),
        (r"(a)\g<1>", "a subexpression call at position 3"),
        (r"a\Kb", r"a match reset (\K) at position 1"),
        (r"a\X", r"a text segment (\X) at position 1"),
        ("(a)?(?(1)b)", "a conditional group at position 4"),
        ("(?~a)", "an absent group at position 0"),
        ("a(*FAIL)", "a callout at position 1"),
        ("(?L)a", "the option (?L) at position 0"),
        (r"[\x80]", "a byte escape that is not UTF-8 at position 1"),
        ("(?<=a++)b", "a possessive quantifier in a look-behind at position 5"),
        (r"(?<!\b|ba*)c", "a word boundary in a look-behind"),
        ("(?<!(?<!a*))b", "a nested look-behind that may be empty at position 4"),
        ("(?:|a){2}", "may prefer to match nothing at position 6"),
        (r"\b.*c", "an assertion before a leading .*"),
        pytest.param("a" * 20_001, "a length over 20,000", id="long"),
        pytest.param("(" * 5_000, "nesting over 50 levels deep at position 50", id="groups"),
        pytest.param("[" * 5_000, "nesting over 50 levels deep", id="classes"),
        pytest.param("a" + "{2,}" * 60, "nesting over 50 levels deep", id="quantifiers"),
        pytest.param("(" * 30 + "a" + "){2,}{2,}" * 30, "nesting over 50", id="both"),
        pytest.param(r"\p{L}" * 1_000, "over 200,000 ranges", id="ranges"),
        ("a{10001}", "a repeat count over 10,000 at position 1"),
        pytest.param("a{" + "9" * 5_000 + "}", "a repeat count over 10,000", id="digits"),
        ("(?:(?:a{9999}){9999}){9999}", "over 20,000 steps"),
    ],
)
def test_unsupported(pattern, message):
    with pytest.raises(UnsupportedComponent) as error:
        compile_pattern(pattern)
    assert message in str(error.value)
    assert len(str(error.value)) < 300


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("a(b", "an unfinished group at position 1"),
        ("ab)", "a ) that closes nothing at position 2"),
        ("a[b", "an unfinished class at position 1"),
        ("a\\", "an unfinished escape at position 1"),
        ("a|*", "a quantifier with nothing to repeat at position 2"),
        ("^+", "a quantifier on an anchor at position 1"),
        ("[z-a]", "a range that runs backwards at position 1"),
        (r"[\w-a]", "a range that starts with a class at position 1"),
        (r"a\p{Klingon}", "the unknown property 'Klingon' at position 1"),
        ("[[:nope:]]", "the unknown POSIX bracket 'nope' at position 1"),
        ("(?s).", "an unknown group option at position 0"),
        ("(?<1>a)", "an invalid group name at position 0"),
        (r"\xe9", r"an unfinished UTF-8 sequence (try \x{e9}) at position 0"),
        ("(?<=a(?=b))", "a look-around that a look-behind cannot hold at position 5"),
    ],
)
def test_malformed(pattern, message):
    with pytest.raises(ArgumentError) as error:
        compile_pattern(pattern)
    assert message in str(error.value)


def test_a_message_shows_control_characters():
    with pytest.raises(ArgumentError) as error:
        compile_pattern("\x1b[2J\n")
    assert r'"\x1b[2J\n"' in str(error.value)


@pytest.mark.parametrize(
    "pattern", ["(?>" * 49 + "a|b" + ")" * 49, "a" + "?+" * 50, "(?:b|" * 25 + "a" + ")*c?" * 25]
)
def test_the_deepest_patterns_run(pattern):
    assert compile_pattern(pattern).spans("a") == [(0, 1)]


def test_any_jumble_runs_or_is_refused():
    rng = random.Random(1)
    text = "ab12 é\n-[]"
    ran = 0
    for _ in range(3_000):
        try:
            scanner = compile_pattern(random_syntax(rng))
        except TokenizerError:
            continue
        assert "".join(scanner.pieces(text)) == text
        ran += 1
    assert 500 < ran < 2_500
