import pytest

from puretok import TokenizerError, pre_tokenizers, processors
from tests.support.small import document, from_document, speller


def letters(max_length, stride=0, **options):
    """One token for each letter, with one special token at the end."""
    tokenizer = speller(None, pre_tokenizers.FixedLength(1))
    tokenizer.post_processor = processors.TemplateProcessing("$A .", "$A $B .", [(".", 9)])
    tokenizer.enable_truncation(max_length, stride=stride, **options)
    return tokenizer


def windows(tokenizer, *texts, **options):
    encoding = tokenizer.encode(*texts, **options)
    assert len(encoding.ids) == len(encoding.tokens)
    return " ".join("".join(each.tokens) for each in [encoding, *encoding.overflowing])


@pytest.mark.parametrize(
    ("direction", "stride", "expected"),
    [
        ("right", 0, "abc. def. g."),
        ("right", 1, "abc. cde. efg."),
        ("left", 0, "efg. bcd. a."),
        ("left", 2, "efg. def. cde. bcd. abc."),
    ],
)
def test_what_is_cut_off_overflows(direction, stride, expected):
    assert windows(letters(4, stride, direction=direction), "abcdefg") == expected


def test_special_tokens_count_only_when_added():
    assert windows(letters(4), "abcd") == "abc. d."
    assert windows(letters(4), "abcd", add_special_tokens=False) == "abcd"


def test_windows_keep_their_offsets():
    assert letters(3).encode("abc").overflowing[0].offsets == [(2, 3), (0, 0)]


def test_a_pair_gives_the_cross_product():
    assert windows(letters(5), "abc", "xyz") == "abxy. cxy. cz. abz."


@pytest.mark.parametrize(
    ("strategy", "first", "second", "kept"),
    [
        ("longest_first", "abcdef", "x", "abcdx."),
        ("longest_first", "abcd", "wxyz", "abwxy."),
        ("longest_first", "abcde", "wxyz", "abcwx."),
        ("only_first", "abc", "wxyz", "awxyz."),
        ("only_second", "abcd", "xyz", "abcdx."),
    ],
)
def test_strategies(strategy, first, second, kept):
    assert windows(letters(6, strategy=strategy), first, second).split()[0] == kept


@pytest.mark.parametrize(
    ("strategy", "texts", "message"),
    [("only_second", ["abcd"], "no second"), ("only_first", ["a", "wxyz"], "cannot be met")],
)
def test_a_strategy_that_cannot_be_met(strategy, texts, message):
    with pytest.raises(TokenizerError, match=message):
        letters(4, strategy=strategy).encode(*texts)


def test_a_stride_above_the_room_left_is_refused_at_once():
    with pytest.raises(TokenizerError, match=r"stride is 4.* only 3 tokens"):
        letters(4, 4)


def test_a_file_with_such_a_stride_fails_only_on_a_long_text():
    truncation = {"max_length": 4, "stride": 9, "strategy": "LongestFirst"}
    tokenizer = from_document(document("wordpiece") | {"truncation": truncation})
    assert tokenizer.encode("cat").tokens == ["[CLS]", "cat", "[SEP]"]
    with pytest.raises(TokenizerError, match="stride is 9"):
        tokenizer.encode("the cat sat")


def test_truncation_can_be_read_and_turned_off():
    tokenizer = letters(3, 1, direction="left")
    expected = {"max_length": 3, "stride": 1, "strategy": "longest_first", "direction": "left"}
    assert tokenizer.truncation == expected
    tokenizer.no_truncation()
    assert (tokenizer.truncation, windows(tokenizer, "abc")) == (None, "abc.")
