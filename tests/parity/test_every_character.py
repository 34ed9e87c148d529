"""Every code point through each component that classifies characters: texts and offsets."""

import json

import pytest
import tokenizers

import puretok
from dev.assets import real_tokenizer
from dev.unicode_probes import all_characters
from tests.support.parity import WHOLE

LIBRARIES = puretok, tokenizers
BERT = {"type": "BertNormalizer", "clean_text": True, "handle_chinese_chars": True}
NORMALIZERS = {
    **{name: {"type": name} for name in ["Lowercase", "StripAccents", "Nmt"]},
    **{name: {"type": name} for name in ["NFC", "NFD", "NFKC", "NFKD"]},
    "BERT uncased": BERT | {"lowercase": True},
}
OTHER_BERTS = [{"lowercase": False}, {"clean_text": False, "lowercase": True}]
PRE_TOKENIZERS = {
    "Whitespace": {},
    "WhitespaceSplit": {},
    "BertPreTokenizer": {},
    "Punctuation": {"behavior": "contiguous"},
    "Digits": {},
    "ByteLevel": {"add_prefix_space": False},
    "UnicodeScripts": {},
}


def batches(size, characters=None):
    characters = characters or all_characters()
    return [characters[start : start + size] for start in range(0, len(characters), size)]


def low_and_sampled():
    """For slow checks. All white space lies below U+3100."""
    return all_characters() if WHOLE else all_characters()[:0x4000] + all_characters()[::101]


def spellers(piece_length=1, **parts):
    """A tokenizer of each library whose tokens are the text itself, a few characters each."""
    model = {"type": "Unigram", "unk_id": 0, "vocab": [["<unknown>", 0.0]]}
    pieces = {"type": "FixedLength", "length": piece_length}
    text = json.dumps({"version": "1.0", "model": model, "pre_tokenizer": pieces, **parts})
    return [library.Tokenizer.from_str(text) for library in LIBRARIES]


def assert_same_tokens(both, text):
    ours, theirs = (tokenizer.encode(text) for tokenizer in both)
    assert ours.tokens == theirs.tokens
    assert ours.offsets == theirs.offsets


def check_normalizer(normalizer, characters=None):
    both = spellers(normalizer=normalizer)
    ours, theirs = (tokenizer.normalizer for tokenizer in both)
    changed = 0
    for batch in batches(512, characters):
        expected = theirs.normalize_str(batch)
        assert ours.normalize_str(batch) == expected
        if expected != batch:
            changed += 1
            assert_same_tokens(both, batch)
            assert_same_tokens(both, "a".join(batch))
    assert changed


@pytest.mark.parametrize("name", NORMALIZERS)
def test_normalizer(name):
    check_normalizer(NORMALIZERS[name])


@pytest.mark.parametrize("switches", OTHER_BERTS, ids=str)
def test_bert_with_fewer_steps(switches):
    check_normalizer(BERT | switches, low_and_sampled())


@pytest.mark.parametrize("name", ["google-t5/t5-small", "albert/albert-base-v2"])
def test_precompiled(name):
    normalizer = json.loads(real_tokenizer(name).read_bytes())["normalizer"]
    steps = normalizer.get("normalizers", [normalizer])
    check_normalizer(next(step for step in steps if step["type"] == "Precompiled"))


def test_byte_level_normalizer_and_decoder():
    both = spellers(piece_length=101, normalizer={"type": "ByteLevel"})
    ours, theirs = (library.decoders.ByteLevel() for library in LIBRARIES)
    for batch in batches(4096, low_and_sampled()):
        assert_same_tokens(both, batch)
    for batch in batches(4096):
        assert both[0].normalizer.normalize_str(batch) == both[1].normalizer.normalize_str(batch)
        assert ours.decode(list(batch)) == theirs.decode(list(batch))


@pytest.mark.parametrize("name", PRE_TOKENIZERS)
def test_pre_tokenizer(name):
    ours, theirs = (
        getattr(library.pre_tokenizers, name)(**PRE_TOKENIZERS[name]).pre_tokenize_str
        for library in LIBRARIES
    )
    for batch in batches(256):
        words = theirs(batch)
        assert ours(batch) == words
        # A batch that stays one word is of one class, which its first character shows.
        is_uniform = [span for _, span in words] in ([], [(0, len(batch))])
        probe = "".join(f"a{c}1{c}!{c}" for c in (batch[0] if is_uniform else batch))
        assert ours(probe) == theirs(probe)


def test_strip():
    ours, theirs = (library.normalizers.Strip().normalize_str for library in LIBRARIES)
    characters = all_characters()
    assert [c for c in characters if not ours(c)] == [c for c in characters if not theirs(c)]


def test_white_space_that_an_added_token_takes_in():
    both = spellers()
    for library, tokenizer in zip(LIBRARIES, both, strict=True):
        tokenizer.add_tokens([library.AddedToken("<left>", lstrip=True)])
        tokenizer.add_tokens([library.AddedToken("<right>", rstrip=True)])
    for batch in batches(4096, low_and_sampled()):
        assert_same_tokens(both, "<left>".join(batch))
        assert_same_tokens(both, "<right>".join(batch))


def test_white_space_that_is_trimmed_from_offsets():
    both = spellers(
        post_processor={"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True}
    )
    for batch in batches(4096, low_and_sampled()):
        assert_same_tokens(both, batch)
