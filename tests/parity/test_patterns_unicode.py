"""The pinned tables hold what the reference's classes and case folding hold."""

import pytest
from tokenizers import Regex, decoders

from puretok.scanner import compile_pattern
from puretok.unicode import properties

EVERY_CHARACTER = "".join(map(chr, [*range(0xD800), *range(0xE000, 0x110000)]))


def check(pattern, text):
    expected = decoders.Replace(Regex(pattern), "").decode([text])
    # Comparing first keeps pytest from printing a million characters.
    same = compile_pattern(pattern).replace(text, "") == expected
    assert same, pattern


@pytest.mark.parametrize(
    "chars",
    [
        *[r"\w", r"[\w]", r"\W", r"\d", r"\s", r"\h", ".", r"\p{Han}", r"\p{Emoji}", "[[:alpha:]]"],
        *[rf"\p{{{name}}}" for name in ["L", "Lu", "Ll", "Lt", "Lm", "Lo", *"MNPSZC"]],
        "[[:punct:]]",
        r"(?i:[^\p{Lu}])",
    ],
)
def test_every_code_point(chars):
    check(f"{chars}{{1,1000}}", EVERY_CHARACTER)


def test_word_boundaries_at_every_code_point_of_the_first_planes():
    check(r"\b.", " ".join(EVERY_CHARACTER[:0x20000]))


def test_every_property_name_around_each_bound():
    names = properties._packed_by_name()
    assert len(names) > 800
    for name in names:
        codes = {*range(256), *(b + d for b in properties.named(name).bounds for d in (-1, 0))}
        text = "".join(
            chr(code) for code in sorted(codes) if 0 <= code < 0xD800 or 0xE000 <= code < 0x110000
        )
        check(f"[[{name}]]" if name.startswith(":") else rf"\p{{{name}}}", text)


@pytest.mark.parametrize("option", "DPSW")
def test_ascii_only_options(option):
    brackets = [name for name in properties._packed_by_name() if name.startswith(":")]
    names = [*(name.strip(":") for name in brackets), "PosixPunct", "L", "Nd", "White_Space"]
    items = [*(rf"\p{{{name}}}" for name in names), r"\P{Word}", r"\w", r"\D", r"\s", r"\H"]
    classes = [*(f"[{item}]" for item in items), *(f"[[{name}]]" for name in brackets)]
    for item in [*items, *classes, r"\b."]:
        check(f"(?{option}){item}", "aZ1 \t+!\x01éÉ٣²\u3000\x85。")


def test_every_cased_character_ignoring_case():
    cased = "".join(properties._case_groups().split())
    for group in properties._case_groups().split():
        nearby = cased[max(0, cased.find(group) - 8) :][:20]
        check(f"(?i){group[-1]}", " ".join([*nearby, group.upper(), group.lower()]))


def test_every_long_fold():
    folds = properties.long_folds()
    text = " ".join([*folds, *"".join(folds.values()), *map(str.upper, folds)])
    for fold, sources in folds.items():
        for pattern in (fold, fold.upper(), *sources, f"[{sources[-1]}]"):
            check(f"(?i){pattern}", text)
