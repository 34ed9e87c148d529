import pickle

import pytest

from puretok import Encoding
from tests.support.small import load


@pytest.fixture
def pair():
    encoding = load("wordpiece").encode("The cats", "a mat")
    assert encoding.tokens == ["[CLS]", "the", "cat", "##s", "[SEP]", "a", "mat", "[SEP]"]
    return encoding


def test_words_and_offsets_count_within_each_text(pair):
    assert (len(pair), pair.n_sequences) == (8, 2)
    assert pair.sequence_ids == [None, 0, 0, 0, None, 1, 1, None]
    assert pair.word_ids == [None, 0, 1, 1, None, 0, 1, None]
    assert pair.offsets == [(0, 0), (0, 3), (4, 7), (7, 8), (0, 0), (0, 1), (2, 5), (0, 0)]


def test_from_a_token(pair):
    mappings = pair.token_to_chars, pair.token_to_word, pair.token_to_sequence
    assert [mapping(6) for mapping in mappings] == [(2, 5), 1, 1]
    assert [mapping(at) for mapping in mappings for at in (0, 99)] == [None] * 6


def test_from_a_word(pair):
    assert (pair.word_to_tokens(1), pair.word_to_chars(1)) == ((2, 4), (4, 8))
    assert (pair.word_to_tokens(1, 1), pair.word_to_chars(1, 1)) == ((6, 7), (2, 5))
    assert pair.word_to_tokens(2) is None


def test_from_a_character(pair):
    assert (pair.char_to_token(7), pair.char_to_word(7)) == (3, 1)
    assert (pair.char_to_token(3), pair.char_to_token(3, 1)) == (None, 6)


def test_each_byte_of_a_character_has_its_whole_span():
    encoding = load("byte_level").encode("é🦊", add_special_tokens=False)
    assert encoding.offsets == [(0, 1)] * 2 + [(1, 2)] * 4


def test_byte_offsets_count_the_original_text():
    encoding = load("wordpiece").encode("Thé cat", "ＡＡ cat", add_special_tokens=False)
    assert encoding.byte_offsets == [(0, 4), (5, 8), (0, 6), (7, 10)]


def test_offsets_of_given_words_count_within_each_word():
    encoding = load("wordpiece").encode(["the cat", "", "sat"], None, True, False)
    assert (encoding.offsets, encoding.word_ids) == ([(0, 3), (4, 7), (0, 3)], [0, 0, 2])


def test_a_list_that_is_read_is_a_copy(pair):
    for name in "ids", "tokens", "offsets", "type_ids":
        getattr(pair, name).clear()
        assert len(getattr(pair, name)) == 8


def test_a_later_edit_reaches_the_next_encoding_only():
    tokenizer = load("wordpiece")
    before = tokenizer.encode("Thé", add_special_tokens=False)
    tokenizer.normalizer.lowercase = False
    assert tokenizer.encode("Thé", add_special_tokens=False).tokens == ["[UNK]"]
    assert before.tokens == ["the"]


def test_truncate_and_pad_in_place(pair):
    pair.truncate(5, stride=1)
    pair.pad(6, pad_token="_")
    assert pair.tokens == ["[CLS]", "the", "cat", "##s", "[SEP]", "_"]
    assert [each.tokens for each in pair.overflowing] == [["[SEP]", "a", "mat", "[SEP]", "_", "_"]]


@pytest.mark.parametrize(("growing", "last"), [(True, (3, 6)), (False, (0, 3))])
def test_merge(growing, last):
    parts = load("wordpiece").encode_batch(["the", "cat"], add_special_tokens=False)
    assert Encoding.merge(parts, growing).offsets == [(0, 3), last]


def test_a_pickle_keeps_every_field():
    encoding = load("word_level").encode("the cat " * 6)
    twin = pickle.loads(pickle.dumps(encoding))
    assert (twin.ids, twin.offsets) == (encoding.ids, encoding.offsets)
    assert twin.overflowing[0].word_ids[:3] == [None, 8, 9]


def test_byte_offsets_of_merged_encodings_count_the_texts_in_a_row():
    tokenizer = load("wordpiece")
    first, second, third = tokenizer.encode_batch(["Thé", "", "ＡＡ cat"], add_special_tokens=False)
    merged = Encoding.merge([first, Encoding.merge([first, second, third])])
    assert merged.offsets == [(0, 3), (3, 6), (6, 8), (9, 12)]
    assert merged.byte_offsets == [(0, 4), (4, 8), (8, 14), (15, 18)]
    assert pickle.loads(pickle.dumps(merged)).byte_offsets == merged.byte_offsets
    assert "characters 9-12, &quot;cat&quot;" in merged._repr_html_()
