"""Grapheme clusters, rule by rule."""

import pytest

from puretok.unicode.graphemes import graphemes, joining, prepending


@pytest.mark.parametrize(
    "clusters",
    [
        [],
        ["a", "b"],
        ["a", "\r\n", "\n", "\r", "\u0301"],
        ["\u0301", "e\u0301\u0323", "t", "é", " \u0301"],
        ["\u0600 ", "\u0600", "\n"],
        ["한", "글", "\u1112\u1161\u11ab", "\u1112가\u11ab", "\u1161"],
        ["न", "म", "स्ते", " ", "क्\u200c", "ष"],
        ["น้ำ", "ใ", "จ"],
        ["👩🏽\u200d💻", "a\u200d", "💻"],
        ["🇫🇷", "🇩🇪", "🇫", "!"],
    ],
    ids=ascii,
)
def test_clusters(clusters):
    assert graphemes("".join(clusters)) == clusters


@pytest.mark.parametrize(
    "text", ["a" + "\u0301" * 50_000, "क्" * 25_000, "💻\u200d" * 25_000], ids=len
)
def test_a_very_long_cluster(text):
    assert graphemes(text + "!") == [text, "!"]


def test_joining_holds_only_what_can_join():
    assert all(char in joining() for char in "\r\u0301\u200d\u0903\u0600\u1100\u1161\u11a8🇫")
    assert not any(char in joining() for char in "a \n가각क💻中")


def test_prepending_characters_join_a_space():
    assert "\u0600" in prepending()
    assert {char for char in joining() if len(graphemes(char + " ")) == 1} == set(prepending())
