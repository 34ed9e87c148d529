"""Work is linear and memory is bounded. Work is counted in lines run, so no clock is involved."""

import random
import sys
import tracemalloc

import pytest

from puretok.errors import TokenizerError
from puretok.scanner import Scanner, viability
from tests.support.patterns import GPT2, MAIN_PATTERNS, random_pattern, random_text

LONG_LOOK_AHEAD = r"\p{Nd}{1,51}(?=(?>\p{Nd}{51})*(?:\P{Nd}|$))|\G\p{Nd}{51}"


def lines_run(function, argument):
    lines = 0

    def trace(frame, event, _):
        nonlocal lines
        lines += event == "line"
        return trace

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        function(argument)
    finally:
        sys.settrace(previous)
    return lines


@pytest.mark.parametrize(
    ("pattern", "unit"),
    [
        *((MAIN_PATTERNS["o200k"], unit) for unit in ["a", "A", " ", "\n", "7", "Zm9v+/", "中文"]),
        (r"\s+$", " "),
        (r"\d{1,3}(?=(?:\d{3})*\b)", "7"),
        (LONG_LOOK_AHEAD, "7"),
        ("(?:a*)*b", "a"),
        ("(?:a|aa)+b|a", "a"),
        ("(?<=b.*)a", "a"),
        (r"\S+@\S+", "a"),
    ],
)
def test_work_for_each_character_is_constant(pattern, unit):
    scanner = Scanner(pattern)
    for size in (600, 6_000):
        text = unit * (size // len(unit)) + "x"
        scanner.spans(text)  # Builds the states, whose number the pattern bounds.
        assert 0 < lines_run(scanner.spans, text) < 25 * size


@pytest.mark.parametrize(
    ("pattern", "text", "expected"),
    [
        pytest.param(r"\s+$", " " * 10**6 + "a", [], id="spaces"),
        pytest.param(GPT2, "中" * 10**6 + " a", [(0, 10**6), (10**6, 10**6 + 2)], id="chinese"),
    ],
)
def test_a_million_characters(pattern, text, expected):
    assert Scanner(pattern).spans(text) == expected


def test_memory_is_bounded_when_every_position_has_a_new_state(monkeypatch):
    monkeypatch.setattr(viability, "MEMORY_BUDGET", 100_000)
    scanner = Scanner("[ab]{24}a")
    text = "".join(random.Random(6).choices("ab", k=8_000))
    tracemalloc.start()
    try:
        spans = scanner.spans(text)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert all(text[stop - 1] == "a" for _, stop in spans)
    assert len(spans) > 250
    assert peak < 600_000  # A state for each position would take 3,000,000.


def test_forgetting_states_changes_no_match(monkeypatch):
    rng, matched = random.Random(7), 0
    for _ in range(200):
        pattern, text = random_pattern(rng), random_text(rng, longest=40)
        try:
            expected = Scanner(pattern).spans(text)
        except TokenizerError:
            continue
        with monkeypatch.context() as patch:
            patch.setattr(viability, "MEMORY_BUDGET", 2_000)
            assert Scanner(pattern).spans(text) == expected
        matched += bool(expected)
    assert matched > 100
