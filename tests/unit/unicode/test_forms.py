"""The normalization forms give the same results whatever Unicode version the host has."""

import unicodedata

import pytest

from puretok.unicode.forms import normalize, normalize_aligned

FORMS = ["NFC", "NFD", "NFKC", "NFKD"]


@pytest.mark.parametrize(
    ("form", "text", "result", "sources"),
    [
        ("NFC", "", "", None),
        ("NFKD", "plain", "plain", None),
        ("NFC", "café", "café", None),
        ("NFKC", "Ａ，", "A,", None),
        ("NFD", "été", "e\u0301te\u0301", [0, 0, 1, 2, 2]),
        ("NFC", "e\u0301t e\u0301", "ét é", [0, 2, 3, 4]),
        ("NFKC", "ﬁe\u0301s", "fiés", [0, 0, 1, 3]),
        ("NFD", "한a", "\u1112\u1161\u11aba", [0, 0, 0, 1]),
        ("NFC", "\u1112\u1161\u11aba", "한a", [0, 3]),
        ("NFKC", "ｶﾞ!", "ガ!", [0, 2]),
        # Marks change places and their spans stay behind.
        ("NFD", "a\u0301\u0323", "a\u0323\u0301", None),
        ("NFD", "á\u0323", "a\u0323\u0301", [0, 1, 1]),
        ("NFC", "a\u0316\u0301b", "á\u0316b", [0, 2, 3]),
        ("NFC", "o\u0344", "ö\u0301", None),
        # A mark of the same class stands between the letter and the accent.
        ("NFC", "a\u0305\u0301 \u212b", "a\u0305\u0301 Å", None),
    ],
)
def test_result_and_sources(form, text, result, sources):
    assert normalize(form, text) == result
    assert normalize_aligned(form, text) == (result, sources)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    "text",
    [
        "\u32ff",
        "\U0001e030",
        "\U00011938",
        "\U00011935\U00011930",
        "\U000105d2\u0307",
        "\U00016d67\U00016d67",
        "a\u07fd\u0301",
        "x\u0301\u0897\u0323",
    ],
    ids=ascii,
)
def test_characters_newer_than_the_tables_are_left_alone(form, text):
    assert normalize_aligned(form, text) == (text, None)
    assert normalize(form, "\u212a" + text) == "K" + text


@pytest.mark.parametrize("form", FORMS)
def test_old_characters_normalize_as_on_the_host(form):
    chars = map(chr, range(0x3400))
    text = "".join(char for char in chars if unicodedata.ucd_3_2_0.category(char) != "Cn")
    assert normalize(form, text) == unicodedata.normalize(form, text)


def test_a_very_long_run_of_marks_is_put_in_order():
    count = 50_000
    result, sources = normalize_aligned("NFC", "a" + "\u0301\u0323" * count)
    assert result == "ạ" + "\u0323" * (count - 1) + "\u0301" * count
    assert sources == [0, *range(2, 2 * count + 1)]
