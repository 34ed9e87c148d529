import pytest

from puretok import AddedToken, Tokenizer, normalizers
from tests.support.small import load, located, speller


def with_tokens(*tokens, normalizer=None):
    tokenizer = speller(normalizer)
    tokenizer.add_tokens(list(tokens))
    return tokenizer


def test_added_tokens_match_leftmost_then_longest():
    assert with_tokens("ab", "abc", "bcde").encode("abcde").tokens == ["abc", "de"]


def test_a_rejected_single_word_match_still_hides_what_it_covers():
    tokenizer = with_tokens(AddedToken("ab", single_word=True), "b")
    assert tokenizer.encode("xab ab b").tokens == ["xab ", "ab", " ", "b"]


def test_an_added_token_can_take_in_white_space():
    tokenizer = with_tokens(AddedToken("<", lstrip=True), AddedToken(">", rstrip=True))
    assert tokenizer.encode("a  < >\n b").offsets == [(0, 1), (1, 4), (4, 5), (5, 8), (8, 9)]


@pytest.mark.parametrize(("normalized", "expected"), [(True, [1, 0, 1]), (False, [1, 0])])
def test_a_normalized_token_matches_the_normalized_text(normalized, expected):
    token = AddedToken("Ab", normalized=normalized)
    assert with_tokens(token, normalizer=normalizers.Lowercase()).encode("Ab aB").ids == expected


def test_special_tokens_can_be_read_as_plain_text():
    tokenizer = speller()
    tokenizer.add_special_tokens(["<s>"])
    assert located(tokenizer, "a<s>") == [("a", (0, 1)), ("<s>", (1, 4))]
    tokenizer.encode_special_tokens = True
    assert located(tokenizer, "a<s>") == [("a<s>", (0, 4))]


def test_vocabulary_with_added_tokens():
    tokenizer = load("wordpiece")
    known = tokenizer.token_to_id("cat")
    tokenizer.add_tokens(["cat", "<new>"])
    assert (tokenizer.token_to_id("cat"), tokenizer.token_to_id("<new>")) == (known, 200)
    assert (tokenizer.get_vocab_size(), tokenizer.get_vocab_size(False)) == (201, 200)
    assert tokenizer.get_vocab().keys() - tokenizer.get_vocab(False).keys() == {"<new>"}
    assert (tokenizer.id_to_token(200), tokenizer.id_to_token(201)) == ("<new>", None)
    assert tokenizer.token_to_id("<other>") is None


def test_decoding_skips_special_tokens_and_unknown_ids():
    tokenizer = load("wordpiece")
    ids = [*tokenizer.encode("cats").ids, 9999]
    assert tokenizer.decode(ids) == "cats"
    assert tokenizer.decode_batch([ids, []], skip_special_tokens=False) == ["[CLS] cats [SEP]", ""]


def test_a_batch_mixes_texts_and_pairs():
    batch = load("unigram").encode_batch(["cat", ("cat", "mat"), ""])
    assert [" ".join(each.tokens) for each in batch] == ["▁cat </s>", "▁cat </s> ▁mat </s>", "</s>"]


def test_the_bundled_tokenizer_loses_nothing():
    tokenizer, text = Tokenizer.default(), " Hello\r\n世界 \x00🦊"
    assert tokenizer.decode(tokenizer.encode(text).ids) == text
