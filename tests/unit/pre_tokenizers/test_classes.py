"""Pre-tokenizers that split by the class or the number of characters."""

from puretok import pre_tokenizers as pre
from tests.support.small import words


def test_whitespace_takes_a_joiner_into_a_word_but_no_superscript():
    assert words(pre.Whitespace(), "a\u200db_1²?! c") == ["a\u200db_1", "²?!", "c"]


def test_whitespace_split_does_not_follow_str_isspace():
    assert words(pre.WhitespaceSplit(), " a\xa0b\x1cc! ") == ["a", "b\x1cc!"]


def test_punctuation_takes_ascii_symbols_but_no_others():
    assert words(pre.Punctuation(), "a$b€c«!") == ["a", "$", "b€c", "«", "!"]
    assert words(pre.Punctuation("contiguous"), "a?!b") == ["a", "?!", "b"]


def test_bert_does_not_split_chinese():
    assert words(pre.BertPreTokenizer(), "中文 it's。") == ["中文", "it", "'", "s", "。"]


def test_digits_are_all_numeric_characters():
    assert words(pre.Digits(), "a1½b") == ["a", "1½", "b"]
    assert words(pre.Digits(individual_digits=True), "a1½b") == ["a", "1", "½", "b"]


def test_a_delimiter_is_dropped():
    assert words(pre.CharDelimiterSplit("|"), "|a b||c") == ["a b", "c"]


def test_fixed_length_counts_characters():
    assert words(pre.FixedLength(2), "é🦊 ab") == ["é🦊", " a", "b"]


def test_scripts_keep_japanese_together_and_spaces_with_what_came_before():
    assert words(pre.UnicodeScripts(), "ab 漢かカー1") == ["ab ", "漢かカー", "1"]


def test_a_sequence_splits_each_word_again():
    steps = pre.Sequence([pre.WhitespaceSplit(), pre.FixedLength(2)])
    assert steps.pre_tokenize_str("abc de") == [("ab", (0, 2)), ("c", (2, 3)), ("de", (4, 6))]
