"""A wrong call gets an error that says what is wrong, and leaves the tokenizer as it was."""

import pytest

from puretok import Regex, TokenizerError, decoders, models, normalizers, pre_tokenizers
from tests.support.small import load

WRONG_TYPES = {
    "sequence must be a str, not None": lambda t: t.encode(None),
    "decode the bytes first": lambda t: t.encode(b"cat"),
    "pair must be a str, not 5": lambda t: t.encode("cat", 5),
    "use encode_batch": lambda t: t.encode(["the", "cat"]),
    "pass a list of words": lambda t: t.encode("cat", is_pretokenized=True),
    "input must be a list": lambda t: t.encode_batch("cat"),
    r"input\[1\] must be a str": lambda t: t.encode_batch(["cat", None]),
    "ids must be a list": lambda t: t.decode(None),
    "whole number, not 1.5": lambda t: t.decode([1, 1.5]),
    "whole number, not a list": lambda t: t.decode([[1]]),
    "token must be a str": lambda t: t.token_to_id(1),
    "max_length must be a whole number": lambda t: t.enable_truncation("8"),
    "tokens must be a list": lambda t: t.add_tokens("cat"),
    "normalizer must be": lambda t: setattr(t, "normalizer", decoders.Fuse()),
    "path must be": lambda t: t.save(None),
}
WRONG_VALUES = {
    r"lone surrogate, U\+D83D at index 1": lambda t: t.encode("a\ud83d"),
    r"input\[0\]\[1\] holds a lone surrogate": lambda t: t.encode_batch([("a", "\udc00")]),
    "holds a lone surrogate": lambda t: t.add_tokens(["fine", "\ud800"]),
    "negative, but is -100": lambda t: t.decode([5, -100]),
    "negative, but is -1": lambda t: t.id_to_token(-1),
    "max_length must not be negative": lambda t: t.enable_truncation(-1),
    "stride is 7": lambda t: t.enable_truncation(8, 7),
    "one of longest_first": lambda t: t.enable_truncation(8, strategy="longest"),
    "one of left, right": lambda t: t.enable_padding(direction="up"),
    "above the limit": lambda t: t.enable_padding(length=2**40),
    "token_index must not be negative": lambda t: t.encode("cat").token_to_chars(-1),
    "stride is 2": lambda t: t.encode("the cat").truncate(2, 2),
}
WRONG_COMPONENTS = {
    "length must be at least 1": lambda: pre_tokenizers.FixedLength(0),
    "behavior must be one of": lambda: pre_tokenizers.Split(" ", "dropped"),
    "length 1": lambda: pre_tokenizers.Metaspace("ab"),
    "back-reference": lambda: Regex(r"(a+)\1"),
    "dropout": lambda: models.BPE(dropout=2.0),
    "'b'": lambda: models.BPE({"a": 0}, [("a", "b")]),
    "unk_id": lambda: models.Unigram([("a", 0.0)], 1),
    "must be a Normalizer, not Fuse": lambda: normalizers.Sequence([decoders.Fuse()]),
}


@pytest.mark.parametrize("message", WRONG_TYPES | WRONG_VALUES)
def test_wrong_call(message):
    tokenizer = load("wordpiece")
    before = tokenizer.to_str()
    with pytest.raises(TokenizerError, match=message) as caught:
        (WRONG_TYPES | WRONG_VALUES)[message](tokenizer)
    assert isinstance(caught.value, TypeError if message in WRONG_TYPES else ValueError)
    assert tokenizer.to_str() == before


@pytest.mark.parametrize("message", WRONG_COMPONENTS)
def test_wrong_component(message):
    with pytest.raises(TokenizerError, match=message):
        WRONG_COMPONENTS[message]()


def test_a_length_that_the_special_tokens_alone_exceed():
    tokenizer = load("wordpiece")
    tokenizer.enable_truncation(1)
    with pytest.raises(TokenizerError, match="special tokens alone take 2"):
        tokenizer.encode("cat")


def test_a_lone_surrogate_is_placed_in_a_long_text():
    with pytest.raises(TokenizerError, match=r"U\+DC00 at index 100000,"):
        load("wordpiece").count("é" * 100_000 + "\udc00")
