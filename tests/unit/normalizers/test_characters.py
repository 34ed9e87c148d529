"""Normalizers that rewrite characters, and where each new character comes from."""

import pytest

from puretok.normalizers import (
    NFC,
    NFD,
    NFKC,
    NFKD,
    BertNormalizer,
    ByteLevel,
    Lowercase,
    Nmt,
    StripAccents,
)
from tests.support.small import located, normalized, speller


def test_lowercase_has_no_final_sigma():
    assert Lowercase().normalize_str("ΟΔΟΣ") == "οδοσ"


def test_lowercase_can_grow():
    assert normalized(Lowercase(), "İX") == ("i\u0307x", [0, 0, 1])


def test_decomposed_marks_take_the_span_of_their_base():
    assert normalized(NFD(), "éa") == ("e\u0301a", [0, 0, 1])


def test_a_composed_character_keeps_the_span_of_its_first_part():
    assert located(speller(NFC()), "e\u0301") == [("é", (0, 1))]
    assert normalized(NFC(), "e\u0301a") == ("éa", [0, 2])


def test_compatibility_forms():
    assert normalized(NFKC(), "ﬁ²é") == ("fi2é", [0, 0, 1, 2])
    assert normalized(NFKD(), "ﬁ²é") == ("fi2e\u0301", [0, 0, 1, 2, 2])


def test_forms_know_no_character_newer_than_the_reference_does():
    assert NFKC().normalize_str("㋿") == "㋿"
    assert NFD().normalize_str("a\u07fd\u0334") == "a\u07fd\u0334"


def test_strip_accents_does_not_decompose():
    assert normalized(StripAccents(), "ée\u0301a") == ("éea", [0, 1, 3])


def test_nmt_drops_controls_and_folds_separators():
    assert normalized(Nmt(), "a\x01\t\u200bb") == ("a  b", [0, 2, 3, 4])


def test_byte_level_gives_each_byte_its_character():
    assert normalized(ByteLevel(), "é a") == ("Ã©Ġa", [0, 0, 1, 2])


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, "e  中 "),
        ({"lowercase": False}, "É  中 "),
        ({"strip_accents": False}, "é  中 "),
        ({"strip_accents": True, "lowercase": False}, "E  中 "),
        ({"handle_chinese_chars": False}, "e 中"),
        ({"clean_text": False}, "e\x00\t 中 "),
    ],
)
def test_bert_switches(options, expected):
    assert BertNormalizer(**options).normalize_str("É\x00\t中") == expected


def test_bert_reorders_the_marks_that_it_keeps():
    assert BertNormalizer().normalize_str("a\U0001d16d\U0001d165") == "a\U0001d165\U0001d16d"
