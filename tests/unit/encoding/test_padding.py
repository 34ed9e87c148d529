import pytest

from puretok import pre_tokenizers
from tests.support.small import speller


def letters(**padding):
    tokenizer = speller(None, pre_tokenizers.FixedLength(1))
    tokenizer.enable_padding(pad_token="_", **padding)
    return tokenizer


@pytest.mark.parametrize(
    ("padding", "expected"),
    [
        ({}, "a__ abc"),
        ({"direction": "left"}, "__a abc"),
        ({"length": 2}, "a_ abc"),
        ({"pad_to_multiple_of": 2}, "a___ abc_"),
        ({"length": 3, "pad_to_multiple_of": 5}, "a____ abc__"),
    ],
)
def test_lengths(padding, expected):
    encodings = letters(**padding).encode_batch(["a", "abc"])
    assert [len(each.ids) for each in encodings] == list(map(len, expected.split()))
    assert ["".join(each.tokens) for each in encodings] == expected.split()


def test_every_field_is_padded():
    encoding = letters(length=2, direction="left", pad_id=7, pad_type_id=3).encode("a")
    assert (encoding.ids, encoding.type_ids) == ([7, 0], [3, 0])
    assert (encoding.attention_mask, encoding.special_tokens_mask) == ([0, 1], [1, 0])
    assert (encoding.offsets, encoding.word_ids) == ([(0, 0), (0, 1)], [None, 0])


def test_windows_are_padded_too():
    tokenizer = letters()
    tokenizer.enable_truncation(2)
    assert tokenizer.encode("abc").overflowing[0].tokens == ["c", "_"]


def test_padding_can_be_read_and_turned_off():
    tokenizer = letters(length=4)
    assert (tokenizer.padding["length"], tokenizer.padding["pad_token"]) == (4, "_")
    tokenizer.no_padding()
    assert (tokenizer.padding, tokenizer.encode("a").tokens) == (None, ["a"])
