"""For a real tokenizer of every format, a stream gives what `decode` gives, after any prompt."""

import base64
import random

import pytest

from dev.assets import hub_file, real_tokenizer
from puretok import Tokenizer
from puretok.decoders import DecodeStream
from tests.support.format_samples import RANK_PATTERN
from tests.support.promises import check_primed_streams
from tests.support.shared import shared_file

FRAGMENTS = [*"  \n\t.é中🦩", "   ", "the", " boat", " n't", "नमस्ते", "👩‍👩‍👧", "12"]


def rank_file():
    gpt2 = Tokenizer.from_file(real_tokenizer("openai-community/gpt2"))
    lines = (base64.b64encode(gpt2.id_to_bytes(id)) + b" %d\n" % id for id in range(12_000))
    return Tokenizer.from_buffer(b"".join(lines), pattern=RANK_PATTERN, special_tokens={})


def shared(name):
    return Tokenizer.from_file(shared_file(name))


FORMATS = {
    "byte-level": lambda: Tokenizer.from_file(real_tokenizer("openai-community/gpt2")),
    "byte fallback": lambda: Tokenizer.from_file(real_tokenizer("mistral")),
    "Metaspace": lambda: Tokenizer.from_file(real_tokenizer("google-t5/t5-small")),
    "SentencePiece Unigram": lambda: Tokenizer.from_file(
        hub_file("google-t5/t5-small", "spiece.model")
    ),
    "SentencePiece BPE": lambda: shared("models/mistral-v3/tokenizer.model"),
    "vocab.txt": lambda: Tokenizer.from_file(hub_file("google-bert/bert-base-cased", "vocab.txt")),
    "rank file": rank_file,
    "folder": lambda: shared("models/clip"),
    "format 2.0": lambda: shared("format-2.0/bpe_metaspace.json"),
}


@pytest.mark.parametrize("name", FORMATS)
def test_joined_steps_equal_decode(name):
    tokenizer = FORMATS[name]()
    blank = tokenizer.token_to_id("▁")
    for seed in range(25):
        rng = random.Random(seed)
        ids = []
        for _ in range(3):
            ids += tokenizer.encode("".join(rng.choices(FRAGMENTS, k=3))).ids
            ids += [blank] * rng.randrange(4) * (blank is not None)  # As only a model writes them.
        check_primed_streams(tokenizer, ids, skip=seed % 2 == 1)


def test_a_prompt_that_ends_inside_a_character_is_not_repeated():
    gpt2 = FORMATS["byte-level"]()
    *prompt, last = gpt2.encode("Private note 🦩").ids
    assert DecodeStream(prompt).step(gpt2, last) == "🦩"


def test_a_space_that_is_a_token_of_its_own_is_kept():
    t5, stream = FORMATS["SentencePiece Unigram"](), DecodeStream()
    steps = [stream.step(t5, t5.token_to_id(token)) for token in ("▁the", "▁", "▁boat")]
    assert steps == ["the", " ", " boat"]
