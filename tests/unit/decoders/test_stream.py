"""`DecodeStream` never raises on valid ids, and never takes back text."""

import copy
import pickle
import random
from functools import partial

import pytest

from puretok import Tokenizer, TokenizerError
from puretok.decoders import CTC, Decoder, DecodeStream, Sequence, WordPiece
from puretok.implementations import BaseTokenizer
from tests.support import format_samples, small
from tests.support.promises import check_primed_streams, streamed
from tests.support.random_stacks import random_text, random_tokenizer


def test_any_decoder_takes_any_ids():
    agreed = 0
    for seed in range(300):
        rng = random.Random(seed)
        tokenizer = Tokenizer.from_str(random_tokenizer(rng))
        ids = rng.choices(range(rng.choice([14, tokenizer.get_vocab_size() + 2])), k=30)
        skip = rng.random() < 0.5
        text = streamed(tokenizer, ids, skip_special_tokens=skip)
        prefixes = [tokenizer.decode(ids[:size], skip) for size in range(len(ids) + 1)]
        # A stream cannot follow a decoder that rewrites earlier text, or a chain with long sight.
        is_chain = isinstance(tokenizer.decoder, Sequence)
        if not is_chain and all(map(str.startswith, prefixes[1:], prefixes)):
            assert text == prefixes[-1], seed
            if "\ufffd" not in text:
                check_primed_streams(tokenizer, ids[:12], skip)
            agreed += 1
    assert agreed > 100


@pytest.mark.parametrize("make", small.TOYS + [partial(small.load, name) for name in small.NAMES])
def test_a_text_streams_as_it_decodes_after_any_prompt(make):
    tokenizer = make()
    for seed in range(12):
        text = random_text(random.Random(seed)).replace("\ufffd", "")[:20]
        check_primed_streams(tokenizer, tokenizer.encode(text).ids, skip=seed % 2 == 1)


@pytest.mark.parametrize("blanks", [1, 2, 9, 40])
def test_a_run_of_spaces_streams_as_it_decodes(blanks):
    """SentencePiece's decoder drops all the spaces that a text begins with."""
    tokenizer = Tokenizer.from_buffer(format_samples.sentencepiece_model())
    space, word = tokenizer.token_to_id("▁"), tokenizer.token_to_id("a")
    ids = ([space] * blanks + [word]) * 2 + [space] * blanks
    assert tokenizer.decode(ids) == ("a" + " " * blanks) * 2
    check_primed_streams(tokenizer, ids)


@pytest.mark.parametrize("make", [small.gpt, small.llama])
def test_a_replacement_character_is_told_from_an_unfinished_one(make):
    tokenizer = make()
    ids = tokenizer.encode("a\ufffd\ufffd\ufffd\ufffdé").ids
    rests = [streamed(tokenizer, ids[-size:], ids[:-size]) for size in range(1, 7)]
    assert rests == ["é", "é", "\ufffdé", "\ufffdé", "\ufffdé", "\ufffd\ufffdé"]


def test_a_chain_that_treats_the_first_token_apart_and_then_compares_neighbours(bert):
    bert.decoder = Sequence([WordPiece(), CTC()])
    check_primed_streams(bert, bert.encode("a do do do a a").ids)


def test_a_custom_decoder_goes_on_from_inside_a_character(gpt):
    class Bytes:
        def decode_chain(self, tokens):
            return [small.gpt().decoder.decode(tokens)]

    gpt.decoder = Decoder.custom(Bytes())
    check_primed_streams(gpt, gpt.encode("a🦊b").ids)


def test_a_character_comes_once_it_is_whole(gpt, llama):
    for tokenizer in gpt, llama:
        stream = DecodeStream()
        steps = [stream.step(tokenizer, id) for id in tokenizer.encode("a🦊b").ids[-5:]]
        assert steps == [None, None, None, "🦊", "b"]


def test_a_stray_byte_does_not_spoil_what_was_given_out(llama):
    ids = [llama.token_to_id(token) for token in ("<0xC3>", "<0xA9>", "<0xFF>", "a")]
    assert llama.decode(ids) == "\ufffd\ufffd\ufffda"
    assert streamed(llama, ids) == "é\ufffda"


def test_a_prompt_is_not_repeated_but_gives_context(t5):
    ids = t5.encode("a a").ids
    assert DecodeStream().step(t5, ids[1]) == "a"
    assert DecodeStream(ids[:1]).step(t5, ids[1]) == " a"


def test_a_ready_made_class_streams(gpt):
    assert streamed(BaseTokenizer(gpt), gpt.encode("a海").ids) == "a海"


def test_flush_gives_the_unfinished_end_once(gpt):
    stream = DecodeStream()
    assert stream.step(gpt, gpt.encode("a🦊").ids[:3]) is None
    assert [stream.flush(gpt), stream.flush(gpt)] == ["a\ufffd", None]


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_a_copy_goes_its_own_way(gpt, duplicate):
    stream = DecodeStream()
    stream.step(gpt, 0xC3)
    twin = duplicate(stream)
    assert (stream.step(gpt, 0xA9), twin.step(gpt, 0xA8)) == ("é", "è")


@pytest.mark.parametrize("make", [small.gpt, small.llama])
@pytest.mark.parametrize("unit", ["ab ", "🦊", "\ufffd", None])
def test_work_is_linear(make, unit):
    """Work is the number of ids that are decoded. None stands for bytes that are no text."""
    tokenizer, sizes = make(), []
    ids = [0xF0] * 4000 if unit is None else tokenizer.encode(unit * 1000).ids
    ids += tokenizer.encode("a").ids
    decode = tokenizer.decode
    tokenizer.decode = lambda ids, **options: sizes.append(len(ids)) or decode(ids, **options)
    assert streamed(tokenizer, ids) == decode(ids)
    assert len(ids) <= sum(sizes) <= 40 * len(ids)


def test_work_is_linear_in_spaces_after_a_long_prompt():
    tokenizer, sizes = Tokenizer.from_buffer(format_samples.sentencepiece_model()), []
    spaces = [tokenizer.token_to_id("▁")] * 1000
    prompt = [tokenizer.token_to_id("a")] * 1000 + spaces
    decode = tokenizer.decode
    tokenizer.decode = lambda ids, **options: sizes.append(len(ids)) or decode(ids, **options)
    assert streamed(tokenizer, spaces, prompt) == " " * 1000
    assert sum(sizes) <= 60 * 1000


def test_a_wrong_call_is_named_and_loses_nothing(gpt):
    stream = DecodeStream()
    stream.step(gpt, 0xC3)
    for wrong, message in [(-1, "negative"), ([1, None], "whole number"), ("a", "must be a list")]:
        with pytest.raises(TokenizerError, match=message):
            stream.step(gpt, wrong)
    with pytest.raises(TokenizerError, match="must be a Tokenizer"):
        stream.step(None, 1)
    assert stream.step(gpt, 0xA9) == "é"
