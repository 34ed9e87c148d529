"""What a tokenizer.json may hold: old forms, files saved by earlier releases, and damage."""

import json

import pytest

from puretok import InvalidTokenizerFile, Tokenizer, UnsupportedComponent
from tests.support.small import NAMES, document, from_document, load

TEXT = "The cat,  Ａ café 🦊"
# The files were saved by puretok 0.1.0. Never write them again: every later release must read them.
IDS = {
    "byte_fallback": [
        1,
        377,
        390,
        265,
        331,
        331,
        241,
        190,
        163,
        343,
        303,
        308,
        197,
        171,
        331,
        242,
        161,
        168,
        140,
    ],
    "byte_level": [
        0,
        54,
        260,
        318,
        14,
        223,
        223,
        174,
        123,
        97,
        270,
        67,
        72,
        130,
        105,
        223,
        175,
        256,
        102,
        235,
        1,
    ],
    "unigram": [52, 75, 17, 2, 108, 2, 20, 6, 46, 0, 2, 0, 1],
    "word_level": [2, 4, 17, 6, 1, 40, 1, 3],
    "wordpiece": [2, 93, 129, 12, 1, 31, 67, 72, 71, 1, 3],
}


@pytest.mark.parametrize("name", NAMES)
def test_a_file_of_the_first_release_gives_the_same_ids(name):
    assert load(name).encode(TEXT).ids == IDS[name]


@pytest.mark.parametrize("name", NAMES)
def test_saving_keeps_all_that_a_file_holds(name, tmp_path):
    load(name).save(str(tmp_path / "saved.json"))
    assert json.loads((tmp_path / "saved.json").read_bytes()) == document(name)


@pytest.mark.parametrize("name", NAMES)
def test_a_model_without_a_type_is_known_by_its_fields(name):
    old = document(name)
    del old["model"]["type"]
    assert from_document(old).encode(TEXT).ids == IDS[name]


def test_merges_as_strings():
    old = document("byte_level")
    old["model"]["merges"] = list(map(" ".join, old["model"]["merges"]))
    assert from_document(old).encode(TEXT).ids == IDS["byte_level"]


def test_the_old_fields_of_metaspace():
    old = {"type": "Metaspace", "replacement": "▁", "str_rep": "▁", "add_prefix_space": True}
    metaspace = from_document(document("unigram") | {"pre_tokenizer": old}).pre_tokenizer
    assert (metaspace.prepend_scheme, metaspace.split) == ("always", True)


def test_the_id_of_an_added_token_is_not_trusted():
    content = document("wordpiece")
    entry = content["added_tokens"][0]
    content["added_tokens"] += [entry | {"id": 7, "content": text} for text in ("<new>", "cat")]
    tokenizer = from_document(content)
    assert tokenizer.token_to_id("<new>") == 200
    assert tokenizer.token_to_id("cat") == content["model"]["vocab"]["cat"]


def test_scores_are_rounded_as_the_reference_rounds_them():
    """Read correctly, the whole word would tie with its two halves, and stay."""
    pieces = '[["a", -2.2148024123512426], ["aa", -4.429604824702485]]'
    tokenizer = Tokenizer.from_str(f'{{"model": {{"type": "Unigram", "vocab": {pieces}}}}}')
    assert tokenizer.encode("aa").tokens == ["a", "a"]
    assert Tokenizer.from_str(tokenizer.to_str()).encode("aa").tokens == ["a", "a"]


def edited(name, path, value):
    content = parent = document(name)
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in parents:
        parent = parent[key]
    parent[last] = value
    return content


@pytest.mark.parametrize(
    ("name", "path", "value", "message"),
    [
        ("wordpiece", "normalizer.lowercase", "yes", "normalizer.*lowercase.*'yes'"),
        ("wordpiece", "model.vocab", [], "model.*vocab"),
        ("wordpiece", "model.vocab.cat", 2**31, "'cat'.*limit"),
        ("wordpiece", "added_tokens.1.content", 5, r"added_tokens\[1\].*content"),
        ("wordpiece", "post_processor.special_tokens", {}, r"post_processor.*\[CLS\]"),
        ("byte_level", "model.merges.3", ["a", "nowhere"], r"merges\[3\].*'nowhere'"),
        ("unigram", "model.unk_id", 150, "model.*unk_id"),
        ("unigram", "normalizer.normalizers.0.precompiled_charsmap", "AAAA", r"\[0\].*damaged"),
        ("unigram", "pre_tokenizer", {"type": "FixedLength", "length": 0}, "pre_tok.*at least 1"),
        ("word_level", "truncation.stride", -1, "truncation.*stride"),
    ],
)
def test_damage_is_named_with_its_place(name, path, value, message):
    with pytest.raises(InvalidTokenizerFile, match=message):
        from_document(edited(name, path, value))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("model.type", "Novel", "model.*Novel"),
        ("pre_tokenizer.pretokenizers.1.type", "Novel", r"pretokenizers\[1\].*Novel"),
        ("normalizer.normalizers.1.pattern.Regex", r"(a+)\1", r"normalizers\[1\].*back-reference"),
    ],
)
def test_what_cannot_be_run_is_named_with_its_place(path, value, message):
    with pytest.raises(UnsupportedComponent, match=message):
        from_document(edited("unigram", path, value))
