"""Format 2.0, SentencePiece and tiktoken on small files. The parity tests hold the large ones."""

import json

import pytest

from puretok import Tokenizer
from puretok.common import limits
from puretok.errors import InvalidTokenizerFile, TokenizerError, UnsupportedComponent
from tests.support.format_samples import (
    RANK_PATTERN,
    format2_document,
    proto_field,
    rank_file,
    sentencepiece_model,
)


def load_format2(**changes):
    return Tokenizer.from_str(json.dumps(format2_document() | changes))


def split(pattern, syntax="fancy_regex"):
    return {"type": "Split", "pattern": {"Regex": {"pattern": pattern, "syntax": syntax}}}


def test_format_2():
    tokenizer = load_format2()
    encoding = tokenizer.encode("a<s>a a")
    assert encoding.ids == [3, 2, 3, 1, 2]
    assert encoding.offsets == [(0, 0), (0, 1), (1, 4), (4, 5), (5, 7)]
    assert (tokenizer.bos_token_id, json.loads(tokenizer.to_str())["version"]) == (3, "1.0")


@pytest.mark.parametrize(
    ("changes", "feature"),
    [
        ({"novelty": 1}, "novelty"),
        ({"piece_normalizer": {"type": "Novel"}}, "piece_normalizer uses the type 'Novel'"),
        ({"normalizer": {"type": "Nmt"}}, 'prepend "first" and a normalizer that can delete'),
        ({"pre_tokenizer": split("a", "pcre")}, "pre_tokenizer.pattern.Regex.*'pcre'"),
        ({"pre_tokenizer": split("[a-z--b]")}, "class operator --"),
        ({"pre_tokenizer": split("(?x)a b")}, r"\(\?x"),
        ({"pre_tokenizer": split("(?i)ß")}, "ß while ignoring case"),
    ],
)
def test_format_2_features_refused_by_name(changes, feature):
    with pytest.raises(UnsupportedComponent, match=feature):
        load_format2(**changes)


def test_a_format_2_template_naming_a_missing_token():
    template = {"type": "TemplateProcessing", "single": [{"ids": [77]}], "pair": []}
    with pytest.raises(InvalidTokenizerFile, match=r"post_processor.single\[0\].*77 is missing"):
        load_format2(post_processor=template)


@pytest.mark.parametrize("algorithm", [1, 2], ids=["unigram", "bpe"])
def test_sentencepiece(algorithm):
    tokenizer = Tokenizer.from_buffer(sentencepiece_model([("<x>", 0.0, 4)], {3: algorithm}))
    encoding = tokenizer.encode(" ab  a<x>a?! ")
    assert encoding.ids == [3, 6, 3, 7, 5, 0]
    assert encoding.offsets == [(1, 2), (2, 3), (3, 6), (6, 9), (9, 10), (10, 12)]
    assert tokenizer.decode([1, *encoding.ids[:5]]) == "ab a<x>a"
    assert (tokenizer.bos_token_id, tokenizer.eos_token_id, tokenizer.pad_token) == (1, 2, None)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (sentencepiece_model([("a", 0.0, 1)]), "piece 7, 'a', is a duplicate"),
        (sentencepiece_model([("x", float("nan"), 1)]), "piece 7.*impossible score"),
        (sentencepiece_model([(b"\xff", 0.0, 1)]), "piece 7 has unreadable text"),
        (sentencepiece_model([("x", 0.0, 2)]), "exactly one unknown piece"),
        (sentencepiece_model(trainer={3: "bpe"}), "field 3 has the wrong type"),
        (sentencepiece_model(normalizer={2: b"\xff" * 9}), "charsmap"),
        (sentencepiece_model(normalizer={5: 0}), "escape_whitespaces"),
        (sentencepiece_model() + proto_field(5, proto_field(2, b"x")), "denormalization"),
        (sentencepiece_model([("ab", 0.0, 5)], {3: 2}), "unused piece 'ab'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refused_sentencepiece_model(data, message):
    with pytest.raises((InvalidTokenizerFile, UnsupportedComponent), match=message):
        Tokenizer.from_buffer(data)


@pytest.fixture
def load_ranks(tmp_path):
    def load(text, pattern=RANK_PATTERN, **options):
        (tmp_path / "ranks").write_text(text)
        return Tokenizer.from_file(tmp_path / "ranks", pattern=pattern, **options)

    return load


def test_ranks(load_ranks):
    tokenizer = load_ranks(rank_file(), special_tokens={"<|end|>": 300})
    encoding = tokenizer.encode("abcd bc<|end|>é")
    assert encoding.ids == [258, 100, 32, 257, 300, 0xC3, 0xA9]
    assert encoding.offsets == [(0, 3), (3, 4), (4, 5), (5, 7), (7, 14), (14, 15), (14, 15)]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (rank_file() + "YQ", {}, "line 260: expected a base64 token and a rank"),
        (rank_file() + "Y!== 300", {}, "line 260: expected a base64"),
        (rank_file() + "eHk= 5", {}, "line 260: its token or rank is a duplicate"),
        (rank_file() + "eHk= 99999999999", {}, "line 260: ranks run from 0"),
        ("YQ== 0\n", {}, "no rank for the byte 0x00"),
        (rank_file([b"a" * (limits.MAX_MERGED_TOKEN_LENGTH + 1)]), {}, "longer than the limit"),
        (rank_file(), {"special_tokens": {"<e>": 97}}, "has the id 97, as 'a' does"),
        (rank_file(), {"special_tokens": {"ab": 300}}, "also the ordinary token"),
        (rank_file(), {"special_tokens": ["<e>"]}, "must map text to ids"),
        (rank_file(), {"pattern": "(a"}, "pattern"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 60 else "",
)
def test_refused_ranks(load_ranks, text, options, message):
    with pytest.raises(TokenizerError, match=message):
        load_ranks(text, **options)
