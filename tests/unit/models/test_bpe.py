from puretok import Tokenizer
from puretok.models import BPE
from tests.support.small import located, numbered


def bpe(vocabulary, *merges, **options):
    pairs = [tuple(merge.split()) for merge in merges]
    return Tokenizer(BPE(numbered(vocabulary), pairs, **options))


def test_the_lowest_rank_merges_first():
    assert bpe("a b c ab bc", "b c", "a b").encode("abc").tokens == ["a", "bc"]


def test_equal_pairs_merge_from_the_left():
    assert bpe("a aa", "a a").encode("aaa").tokens == ["aa", "a"]
    assert bpe("a aa", "a a").encode("a" * 1001).ids == [1] * 500 + [0]


def test_of_duplicate_merges_the_last_rank_counts():
    assert bpe("a b c ab bc", "a b", "b c", "a b").encode("abc").tokens == ["a", "bc"]


def test_a_word_in_the_vocabulary_splits_unless_merges_are_ignored():
    assert bpe("a b ab").encode("ab").tokens == ["a", "b"]
    assert bpe("a b ab", ignore_merges=True).encode("ab").tokens == ["ab"]


def test_without_an_unknown_token_a_missing_symbol_vanishes_before_merging():
    assert located(bpe("! !!", "! !"), "!\x04!") == [("!!", (0, 2))]


def test_unknown_characters_fuse_if_asked():
    assert bpe("? a", unk_token="?").encode("axy").ids == [1, 0, 0]
    assert located(bpe("? a", unk_token="?", fuse_unk=True), "axy") == [
        ("a", (0, 1)),
        ("?", (1, 3)),
    ]


def test_byte_fallback_needs_every_byte_of_a_character():
    tokenizer = bpe("? <0xC3> <0xA9>", unk_token="?", byte_fallback=True)
    assert located(tokenizer, "éü") == [("<0xC3>", (0, 1)), ("<0xA9>", (0, 1)), ("?", (1, 2))]


def test_prefix_and_suffix():
    marks = {"continuing_subword_prefix": "##", "end_of_word_suffix": "</w>"}
    tokenizer = bpe("a ##b ##c</w> ab", "a ##b", **marks)
    assert located(tokenizer, "abc") == [("ab", (0, 2)), ("##c</w>", (2, 3))]


def test_dropout_of_none_and_of_all():
    assert bpe("a aa", "a a", dropout=0.0).encode("aa").tokens == ["aa"]
    assert bpe("a aa", "a a", dropout=1.0).encode("aa").tokens == ["a", "a"]


def test_dropout_draws_anew_each_time_and_tokens_agree_with_ids():
    tokenizer = bpe("a aa", "a a", dropout=0.5)
    encodings = [tokenizer.encode("aa") for _ in range(64)]
    assert {(*each.ids, *each.tokens) for each in encodings} == {(1, "aa"), (0, 0, "a", "a")}


def test_merges_survive_saving_when_two_tokens_share_an_id():
    tokenizer = Tokenizer(BPE({"a": 0, "x": 0, "b": 1, "ab": 2}, [("a", "b")]))
    assert Tokenizer.from_str(tokenizer.to_str()).encode("ab").ids == [2]
