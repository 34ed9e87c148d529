import pytest

from puretok import Tokenizer, TokenizerError, models, pre_tokenizers
from tests.support.small import bert, document, from_document, numbered, speller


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


def padded_by(token):
    tokenizer = Tokenizer(models.WordLevel(numbered(["<s>", token, "a"])))
    tokenizer.add_special_tokens([token])
    return tokenizer


def test_the_default_id_warns_if_the_pad_token_has_another():
    named = document("wordpiece")
    named["model"]["special_token_roles"] = {"pad": "cat"}
    for tokenizer, options, token in [
        (padded_by("<pad>"), {}, "<pad>"),
        (padded_by("[PAD]"), {}, "[PAD]"),
        (padded_by("</s>"), {"pad_token": "</s>"}, "</s>"),
        (from_document(named), {}, "cat"),
    ]:
        with pytest.warns(UserWarning, match="pads with id 0") as caught:
            tokenizer.enable_padding(length=9, **options)
        assert f"pad_id={tokenizer.token_to_id(token)}, pad_token={token!r}" in str(
            caught[0].message
        )
        assert caught[0].filename == __file__
        assert tokenizer.encode("a").ids[-1] == 0


@pytest.mark.filterwarnings("error")
def test_an_id_that_is_meant_or_right_gives_no_warning():
    for tokenizer, options in [
        (padded_by("<pad>"), {"pad_id": 0}),
        (padded_by("<pad>"), {"pad_token": "<s>"}),
        (padded_by("</s>"), {}),
        (bert(), {}),
    ]:
        tokenizer.enable_padding(**options)
        assert tokenizer.padding["pad_id"] == 0
        assert type(tokenizer.padding["pad_id"]) is int


def test_a_batch_that_padding_would_blow_up_is_refused():
    with pytest.raises(TokenizerError, match="padding 100 encodings to 16,777,216 tokens"):
        letters(length=2**24).encode_batch(["a"] * 100)
