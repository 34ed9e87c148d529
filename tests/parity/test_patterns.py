"""Patterns find the reference's matches: published, one for each construct, and random."""

import json
import random

import pytest
import regex
from tokenizers import Regex, decoders, pre_tokenizers

from puretok.errors import ArgumentError, UnsupportedComponent
from puretok.scanner import compile_pattern
from tests.support import patterns
from tests.support.pattern_cases import MATCHES
from tests.support.patterns import random_pattern, random_syntax, random_text
from tests.support.shared import CORPUS_NAMES, corpus, shared_file

MARK = "\ue000"


def check(pattern, texts):
    """Pieces show where matches start and end; replacing shows which they are, empty ones too."""
    scanner = compile_pattern(pattern)
    split = pre_tokenizers.Split(Regex(pattern), "isolated")
    replace = decoders.Replace(Regex(pattern), MARK)
    for text in texts:
        expected = [piece for piece, _ in split.pre_tokenize_str(text)], replace.decode([text])
        assert (scanner.pieces(text), scanner.replace(text, MARK)) == expected, (pattern, text)


def reference_error(pattern):
    try:
        Regex(pattern)
    except Exception as error:
        return str(error)
    return None


def check_many(candidates, make_text):
    """Gives how many patterns both sides ran, and how many only the reference did."""
    ran = refused = 0
    for pattern in candidates:
        error = reference_error(pattern)
        try:
            compile_pattern(pattern)
        except UnsupportedComponent:
            refused += error is None
        except ArgumentError:
            assert error is not None, pattern
        else:
            # The reference trips over some valid look-behinds, such as `(?<=a*b?)`.
            assert error is None or "undefined error code" in error, pattern
            if error is None:
                check(pattern, [make_text() for _ in range(10)])
                ran += 1
    return ran, refused


def test_published_patterns():
    published = json.loads(shared_file("split-patterns.json").read_text(encoding="utf-8"))
    common = [*published["defaults"]["inputs"], "7" * 1_300, " " * 700 + "a"]
    for entry in published["patterns"]:
        check(entry["pattern"], [*entry.get("inputs", []), *common, "".join(common)])


@pytest.mark.parametrize(
    "pattern",
    [
        *[r"([!?.])\1*", r"(\s)\1+", r"(\d)\1{2,}", r"(\p{P})\1*|\w+", r"([a-z])([a-z])\2\1"],
        *[r"(?<q>['!]).*?\k<q>", r"(a|ab|!)\k<-1>", r"(?i)([!?])\1a", r"(?:([ab])\1)+"],
    ],
)
def test_back_references(pattern):
    rng = random.Random(5)
    check(
        pattern,
        ["no!!?", "abba  '11 1' ٣٣٣ ——", *(random_text(rng, "aab!!?. 1") for _ in range(30))],
    )


def test_random_back_references():
    rng = random.Random(6)
    groups = ["([ab])", "(a|ab|c)", r"(\s)", "(b)", "((?:a|b)[ c])", "(?:c*([abc]))"]
    atoms = [*"abc. ", "[ab]", r"\1", r"\1", r"\1", r"\k<-1>"]

    def candidate():
        lead = rng.choice(["", "", "a*", r"\b", "c|", "[ab]+?"])
        core = rng.choice(groups) + random_pattern(rng, atoms, depth=1)
        return lead + rng.choice(
            ["{}", "{}", "(?:{})+", "(?>{})c", "(?!{}).", "(?:{}){{2}}"]
        ).format(core)

    ran, _ = check_many((candidate() for _ in range(500)), lambda: random_text(rng, "aaabbc "))
    assert ran > 200


@pytest.mark.parametrize(("pattern", "text"), [case[:2] for case in MATCHES])
def test_each_construct(pattern, text):
    check(pattern, [text])


@pytest.mark.parametrize("name", CORPUS_NAMES)
def test_common_patterns_on_the_corpus(name):
    text = corpus(name)
    documents = [text[start : start + 4_000] for start in range(0, len(text), len(text) // 8)]
    for pattern in [*patterns.MAIN_PATTERNS.values(), r"\s+", " {2,}", r"\d{1,3}"]:
        check(pattern, [*documents, *documents[3].split(" "), text[:60_000]])


def test_random_patterns():
    rng = random.Random(1)
    ran, refused = check_many((random_pattern(rng) for _ in range(2_000)), lambda: random_text(rng))
    assert ran > 1_500
    assert refused < ran / 10


def test_random_patterns_that_ignore_case():
    rng = random.Random(2)
    candidates = ("(?i)" + random_pattern(rng, patterns.CASED_ATOMS, depth=1) for _ in range(1_000))
    ran, _ = check_many(candidates, lambda: random_text(rng, "sssSßſtfiﬁﬃﬆẞ."))
    assert ran > 700


def test_random_patterns_that_open_with_a_dot():
    rng = random.Random(3)
    assertions = [*patterns.ANCHORS, "(?=a)", r"(?=\w+c)", "(?!a)", "(?<=a)", "(?<!a)", "(?<=a*)"]
    dots = [".*", ".+", "(?m:.*)", "(.*)", ".*+", "(?:.*a|.*b)", "(?:.+)?", "(?:.*a)+"]
    candidates = (
        "".join([*rng.choices(assertions, k=rng.randint(0, 2)), rng.choice(dots)])
        + rng.choice(["", random_pattern(rng, depth=0)])
        for _ in range(1_000)
    )
    ran, _ = check_many(candidates, lambda: random_text(rng))
    assert ran > 700


def test_random_syntax_is_read_or_rejected_alike():
    rng = random.Random(4)
    candidates = (random_syntax(rng) for _ in range(4_000))
    ran, _ = check_many(candidates, lambda: random_text(rng, "ab12-^.[]{},:&# \néAx\\\0"))
    assert ran > 1_300


def test_the_regex_package_agrees_where_the_syntaxes_do():
    rng = random.Random(5)
    groups = ["(", "(?:", "(?>", "(?=", "(?!"]
    compared = 0
    for _ in range(600):
        atoms = patterns.ATOMS[:-1]
        # Ending on a character rules out empty matches, which the two step over differently.
        body = random_pattern(rng, atoms, [r"\A", r"\b"], groups, stacking=False, depth=1)
        pattern = f"(?:{body})[^c]"
        try:
            scanner = compile_pattern(pattern)
        except (ArgumentError, UnsupportedComponent):
            continue
        for text in (random_text(rng) for _ in range(5)):
            expected = [match.span() for match in regex.finditer(pattern, text)]
            assert scanner.spans(text) == expected, (pattern, text)
        compared += 1
    assert compared > 400
