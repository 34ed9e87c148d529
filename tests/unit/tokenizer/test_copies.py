"""Tokenizers, components and encodings pickle and copy."""

import copy
import pickle
import random

import pytest

from puretok import AddedToken, BertWordPieceTokenizer, Regex, Tokenizer, TokenizerError, models
from puretok.normalizers import Normalizer, Sequence
from tests.support.random_stacks import random_text, random_tokenizer

STAGES = "model", "normalizer", "pre_tokenizer", "post_processor", "decoder"


def repickled(value):
    return pickle.loads(pickle.dumps(value))


each_way = pytest.mark.parametrize("duplicate", [repickled, copy.deepcopy, copy.copy])


def columns(encoding):
    names = "ids tokens offsets byte_offsets word_ids type_ids sequence_ids attention_mask"
    own = [getattr(encoding, name) for name in names.split()]
    return [*own, *map(columns, encoding.overflowing)]


@each_way
def test_random_tokenizers_their_components_and_their_encodings(duplicate):
    compared = 0
    for seed in range(80):
        rng = random.Random(seed)
        tokenizer = Tokenizer.from_str(random_tokenizer(rng))
        twin, assembled = duplicate(tokenizer), copy.copy(tokenizer)
        for stage in STAGES:
            setattr(assembled, stage, duplicate(getattr(tokenizer, stage)))
        assert twin.to_str() == assembled.to_str() == tokenizer.to_str(), seed
        texts = random_text(rng)[:20], random_text(rng)[:20]
        try:
            encoding = tokenizer.encode(*texts)
        except TokenizerError:
            continue
        results = duplicate(encoding), twin.encode(*texts), assembled.encode(*texts)
        assert list(map(columns, results)) == [columns(encoding)] * 3, seed
        compared += 1
    assert compared > 40


@each_way
def test_a_twin_and_its_original_are_edited_apart(bert, duplicate):
    twin = duplicate(bert)
    twin.normalizer.lowercase = False
    twin.add_tokens(["zz"])
    bert.enable_truncation(3)
    assert twin.encode("Do zz").tokens == ["[CLS]", "[UNK]", "zz", "[SEP]"]
    assert bert.encode("Do zz").tokens == ["[CLS]", "do", "[SEP]"]
    encoding = twin.encode("do")
    duplicate(encoding).pad(9)
    assert len(encoding) == 3


@each_way
def test_what_a_file_would_lose_is_kept(bert, duplicate):
    bert.add_tokens(["zz"])
    bert.model = models.WordLevel({"[UNK]": 0})
    bert.encode_special_tokens, bert.note = True, ["mine"]
    twin = duplicate(bert)
    assert (twin.token_to_id("zz"), twin.encode_special_tokens, twin.note) == (18, True, ["mine"])


@each_way
def test_scores_keep_every_bit(duplicate):
    rng = random.Random(0)
    model = models.Unigram([(str(number), -20 * rng.random()) for number in range(500)], 0)
    assert duplicate(model).__getstate__() == model.__getstate__()
    assert duplicate(Tokenizer(model)).model.__getstate__() == model.__getstate__()


class Doubler:
    def normalize(self, text):
        text.replace(Regex("a"), "aa")


@each_way
def test_custom_components_go_along(bert, duplicate):
    bert.normalizer = Sequence([bert.normalizer, Normalizer.custom(Doubler())])
    assert duplicate(bert).encode("A").tokens[1:-1] == ["a", "##a"]
    assert duplicate(bert.normalizer).normalize_str("A") == "aa"


@each_way
def test_smaller_objects(bert, duplicate):
    token = AddedToken("a", lstrip=True, special=True)
    assert duplicate(token) == token
    assert repr(duplicate(Regex("a+"))) == repr(Regex("a+"))
    ready_made = BertWordPieceTokenizer(bert.get_vocab())
    assert duplicate(ready_made).encode("Undo").ids == bert.encode("Undo").ids


def test_a_pickled_encoding_does_not_carry_its_tokenizer():
    assert len(pickle.dumps(Tokenizer.default().encode("Hello"))) < 1000
