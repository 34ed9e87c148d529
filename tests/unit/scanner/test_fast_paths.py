"""Each shortcut gives what the plain two-pass matcher gives."""

import random
import sys
from itertools import pairwise

import pytest

from puretok.errors import TokenizerError
from puretok.scanner import Scanner, compile_pattern, scanning
from puretok.scanner.alphabet import Alphabet
from puretok.scanner.parser import parse
from puretok.scanner.runs import SEPARATORS, as_runs
from puretok.unicode import properties
from puretok.unicode.charset import CharSet
from tests.support.patterns import AWKWARD, GPT2, MAIN_PATTERNS, random_pattern, random_text


def check_against_spans(scanner, text):
    bounds = [0, *(bound for span in scanner.spans(text) for bound in span), len(text)]
    parts = [text[start:stop] for start, stop in pairwise(bounds)]
    assert scanner.pieces(text) == [part for part in parts if part]
    assert scanner.replace(text, "<>") == "<>".join(parts[::2])


@pytest.mark.parametrize("name", MAIN_PATTERNS)
def test_shapes_of_main_patterns(name):
    rng = random.Random(name)
    for _ in range(1_000):
        text = random_text(rng, AWKWARD, rng.choice([3, 6, 40]))
        check_against_spans(compile_pattern(MAIN_PATTERNS[name]), text)
    assert compile_pattern(MAIN_PATTERNS[name])._piece_slicers


def test_shapes_of_random_patterns():
    rng, with_shapes = random.Random(3), 0
    for _ in range(400):
        try:
            scanner = compile_pattern(f"'(?:{random_pattern(rng)})|{random_pattern(rng)}")
        except TokenizerError:
            continue
        for _ in range(20):
            check_against_spans(scanner, random_text(rng, "aabbc '\né", 4))
        with_shapes += bool(scanner._piece_slicers and scanner._gap_slicers)
    assert with_shapes > 300


def test_words_without_an_apostrophe_share_a_shape():
    scanner = Scanner(GPT2)
    for word in (" stem,", " told;", " Ahab!", " café."):
        assert scanner.pieces(word) == [word[:-1], word[-1]]
    assert len(scanner._piece_slicers) == 1


def test_remembered_shapes_are_bounded(monkeypatch):
    monkeypatch.setattr(scanning, "MAX_SHAPES", 20)
    scanner = Scanner(GPT2)
    rng = random.Random(4)
    for _ in range(200):
        check_against_spans(scanner, random_text(rng, AWKWARD))
        assert max(len(scanner._piece_slicers), len(scanner._gap_slicers)) <= 20


@pytest.mark.parametrize(
    "pattern", [r"\s+", " {2,}", r"\d{1,3}", r"\s{2}", r"(\p{L}{2,4})", ".", "a", r"\O+", r"[a&&b]"]
)
def test_runs(pattern):
    # The extra alternative never matches, and keeps the shortcut from applying.
    runs, plain = compile_pattern(pattern), compile_pattern(f"{pattern}|(?!)")
    assert as_runs(parse(pattern, None)) and not as_runs(parse(f"{pattern}|(?!)", None))
    rng = random.Random(pattern)
    for _ in range(300):
        text = random_text(rng, AWKWARD, 40)
        assert runs.spans(text) == plain.spans(text)
        check_against_spans(runs, text)


def test_this_host_splits_at_white_space_and_four_separators():
    spaces = {char for char in map(chr, range(sys.maxunicode + 1)) if char.isspace()}
    assert spaces == {*properties.named("White_Space"), *SEPARATORS}


@pytest.mark.parametrize("names", [["L", "N", "space"], ["Han"], ["xdigit"], ["Any"]])
def test_every_way_to_code_a_text_agrees(names):
    alphabet = Alphabet([*map(properties.named, names), CharSet.of("'")])
    rng = random.Random(5)
    for pages in ([0], [0, 0x20], [0, 0x30, 0x4E, 0xFF], range(256), [0, 0xD8], [0, 0x1F6, 0x10FF]):
        for size in (1, 30, 600):
            text = "".join(chr(rng.choice(pages) * 256 + rng.randrange(256)) for _ in range(size))
            assert alphabet.encode(text) == bytes(map(alphabet.code, text))
