"""Rank files give the ids that `tiktoken` gives, and its patterns match as they do there."""

import base64
import gzip
import json
import random

import pytest
import tiktoken
from tiktoken_ext import openai_public

from dev.assets import rank_file, real_tokenizer
from puretok import Tokenizer
from puretok.formats.detect import parse_bytes
from puretok.formats.openai_encodings import ENCODINGS
from puretok.formats.tiktoken import PatternNeeded
from puretok.text.byte_alphabet import from_symbols
from tests.support.format_runners import agreed_ids, both_tokenizers, differing
from tests.support.format_samples import own_lines, random_texts

GPT2 = r"'(?:[sdmt]|ll|ve|re)| ?\p{L}++| ?\p{N}++| ?[^\s\p{L}\p{N}]++|\s++$|\s+(?!\S)|\s"
CL100K = (
    r"'(?i:[sdmt]|ll|ve|re)|[^\r\n\p{L}\p{N}]?+\p{L}++|\p{N}{1,3}+| ?[^\s\p{L}\p{N}]++[\r\n]*+"
    r"|\s++$|\s*[\r\n]|\s+(?!\S)|\s"
)
FRAGMENTS = [*"  \n\r\t.'é中😀ſ", "'S", "'ll", "12345", "the", "aaa", "<|end|>", "<|far|>"]
TEXTS = own_lines()[::3] + random_texts(FRAGMENTS, 500)
BYTES = [bytes([byte]) for byte in range(256)]


def convert(ranks, pattern, specials):
    lines = (base64.b64encode(token) + b" %d\n" % rank for token, rank in ranks.items())
    return parse_bytes(b"".join(lines), "ranks", pattern=pattern, special_tokens=specials)


def check(ranks, pattern, specials, texts):
    theirs = tiktoken.Encoding("x", pat_str=pattern, mergeable_ranks=ranks, special_tokens=specials)
    wanted = [theirs.encode(text, allowed_special="all") for text in texts]
    document = convert(ranks, pattern, specials)
    assert differing(texts, agreed_ids(document, texts), wanted) == []
    return document


@pytest.mark.parametrize(("name", "pattern"), [("openai-community/gpt2", GPT2), ("llama3", CL100K)])
def test_real_vocabulary(name, pattern):
    vocab = json.loads(real_tokenizer(name).read_bytes())["model"]["vocab"]
    ranks = {from_symbols(token): rank for token, rank in vocab.items() if rank < 50_256}
    check(ranks, pattern, {"<|end|>": 50_257, "<|far|>": 50_300}, TEXTS)


@pytest.mark.parametrize("seed", range(10))
def test_ranks_in_any_order(seed):
    """No training made these: some tokens outrank their parts, and some cannot be reached."""
    tokens = sorted({text.encode() for text in random_texts("ab", 40, 6, seed) if len(text) > 1})
    tokens += BYTES
    random.Random(seed).shuffle(tokens)
    ranks = {token: rank for rank, token in enumerate(tokens)}
    check(ranks, r"\S+|\s", {}, random_texts("aaabbb ", 100, 30))


def test_decoding_restores_the_text():
    document = convert({byte: rank for rank, byte in enumerate(BYTES)}, GPT2, {"<|end|>": 300})
    for tokenizer in both_tokenizers(document):
        ids = tokenizer.encode("é 中<|end|>").ids
        assert tokenizer.decode(ids, skip_special_tokens=False) == "é 中<|end|>"
        assert tokenizer.decode(ids) == "é 中"


@pytest.mark.parametrize(
    "pattern",
    [
        *[r"^a+", r"a+$", r"(?m)^.", r"(?m:a$)|b", r"a\Z", r"(?s)a.", r"a.", r"(?m)a."],
        *[r"a{1,2}+a|b", r"(?:ab){1,2}+", r"[ab]{2}+", r"a{2}?b", r"a{1,2}?", r"a{,2}b"],
        *[r"\w+", r"\W+", r"[\w]+", r"[^\W\d]+", r"\b.", r"\B.", r"\<.", r".\>", r"\pL+"],
        *[r"[[:alpha:]]+", r"[[:^alpha:]]+", r"[[:punct:][:space:]]+", r"[]a]+", r"[^]a]+"],
        *[r"a(?i)b|s", r"(?i)a(?-i)b", r"(?i:ss)", r"(?i)s+", r"(?i:a(?-i:b))", r"(?i)[a-s]{2}+"],
        *[r"\xe9", r"\u00e9", r"\u{e9}", r"(?P<x>a)b", r"(?<x>a)b", r"(?<=a)b", r"\p{sc=Latin}+"],
        *[r"[\p{L}&&[^a]]+", r"([abs])\1*", r"([ab])([ab])\2"],
    ],
)
def test_pattern_dialect(pattern):
    """Text between the matches is dropped, and a pair merges only inside a match."""
    letters = [*"aaabbABsSß1²é]$ \n\u200d"]
    pairs = sorted({(left + right).encode() for left in "abs" for right in "abs"})
    ranks = {token: rank for rank, token in enumerate(BYTES + pairs)}
    check(ranks, pattern, {}, random_texts(letters, 250))


@pytest.mark.parametrize("name", ENCODINGS)
def test_a_published_encoding(name, monkeypatch):
    ours = ENCODINGS[name]
    data = rank_file(ours.filename.removesuffix(".tiktoken")).read_bytes()

    def read_test_copy(url, expected_hash):
        assert (url.rpartition("/")[2], expected_hash) == (ours.filename, ours.sha256)
        return {base64.b64decode(token): int(n) for token, n in map(bytes.split, data.splitlines())}

    monkeypatch.setattr(openai_public, "load_tiktoken_bpe", read_test_copy)
    definition = getattr(openai_public, name)()
    assert ours.special_tokens() == definition["special_tokens"]
    theirs = tiktoken.Encoding(**definition)
    tokenizer = Tokenizer.from_buffer(data, name=name)
    texts = [*TEXTS, " ".join(definition["special_tokens"]), "a \n  ", "HTTPServer's/\n"]
    wanted = [theirs.encode(text, allowed_special="all") for text in texts]
    assert differing(texts, [tokenizer.encode(text).ids for text in texts], wanted) == []


def test_a_published_file_is_known_however_it_was_saved():
    data = rank_file("r50k_base").read_bytes()
    saved = gzip.compress(data.decode().replace("\n", "\r\n").rstrip().encode("utf-8-sig"), 1)
    assert Tokenizer.from_buffer(saved).encode("Hello<|endoftext|>").ids == [15496, 50256]
    more = Tokenizer.from_buffer(data, special_tokens={"<|im_start|>": 50300})
    assert more.encode("<|im_start|><|endoftext|>").ids == [50300, 50256]
    own = Tokenizer.from_buffer(data, name="r50k_base", pattern=r"\w{2}")
    assert (own.encode("Hello").tokens, own.token_to_id("<|endoftext|>")) == (["He", "ll"], None)
    with pytest.raises(PatternNeeded, match="differs from the file that OpenAI publishes"):
        Tokenizer.from_buffer(data[: data.index(b"\n", 9000) + 1], name="r50k_base.tiktoken")


def test_special_tokens_may_share_an_id():
    ranks = {byte: rank for rank, byte in enumerate(BYTES)}
    document = check(ranks, GPT2, {"<|end|>": 300, "<|far|>": 300, "<|x|>": 301}, TEXTS)
    ours, _ = both_tokenizers(document)
    for tokenizer in ours, *both_tokenizers(json.loads(ours.to_str())):
        assert tokenizer.encode("<|far|><|end|><|x|>").ids == [300, 300, 301]
        assert tokenizer.decode([300], skip_special_tokens=False) == "<|end|>"
