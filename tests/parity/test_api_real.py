"""Counts, chunks and streams of real tokenizers, with the reference as the judge."""

import asyncio
import random
from functools import cache

import pytest
import tokenizers

import puretok
from dev.assets import ROOT, real_tokenizer
from tests.support.promises import checked_chunks, streamed

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
NAMES = [MINILM, "openai-community/gpt2", "google-t5/t5-small", "mistral"]
ENGLISH, CODE, LANGUAGES = (
    (ROOT / f"fixtures/texts/{name}.txt").read_text("utf-8")
    for name in ("english", "code", "languages")
)


@cache
def load(name):
    """Ours as the file has it, and the reference without truncation or padding."""
    path = str(real_tokenizer(name))
    reference = tokenizers.Tokenizer.from_file(path)
    reference.no_truncation()
    reference.no_padding()
    return puretok.Tokenizer.from_file(path), reference


def test_count_sees_past_the_files_truncation_and_padding():
    ours, reference = load(MINILM)
    for text in ENGLISH, "hi":
        assert len(ours.encode(text)) == 128 != ours.count(text) == len(reference.encode(text))


@pytest.mark.parametrize("name", NAMES)
def test_chunks_fit_when_the_reference_encodes_them(name):
    ours, reference = load(name)
    for limit, overlap in (12, 0), (40, 9), (256, 32):
        for text in ENGLISH[:5000], CODE, LANGUAGES:
            chunks = checked_chunks(ours, text, limit, overlap)
            assert max(len(reference.encode(chunk)) for chunk in chunks) <= limit
    chunks = checked_chunks(ours, ENGLISH, 64)
    assert [word for chunk in chunks for word in chunk.split()] == ENGLISH.split()
    assert len(chunks) < 1.1 * ours.count(ENGLISH) / 62


@pytest.mark.parametrize("name", NAMES)
def test_a_stream_gives_the_whole_text(name):
    ours, reference = load(name)
    for text in ENGLISH[:3000], CODE, LANGUAGES:
        ids = reference.encode(text).ids
        for skip in False, True:
            assert streamed(ours, ids, skip_special_tokens=skip) == reference.decode(ids, skip)


@pytest.mark.parametrize("name", NAMES)
def test_a_stream_of_random_ids_loses_no_letter(name):
    def letters(text):
        return [char for char in text if char.isascii() and char.isalnum()]

    ours, reference = load(name)
    for seed in range(100):
        rng = random.Random(seed)
        ids = rng.choices(range(rng.choice([400, ours.get_vocab_size()])), k=40)
        # A stray byte spoils the valid ones beside it in `decode`; a stream may have shown them.
        given = iter(letters(streamed(ours, ids)))
        assert all(char in given for char in letters(reference.decode(ids, False))), seed


@pytest.mark.parametrize("name", NAMES[1:])
def test_the_switch_does_what_the_references_attribute_does(name):
    ours, reference = load(name)
    text = "a<|endoftext|> b </s><s> <extra_id_1>c"
    reference.encode_special_tokens = True
    wanted = reference.encode(text)
    reference.encode_special_tokens = False
    found = ours.encode(text, split_special_tokens=True)
    assert (found.ids, found.offsets) == (wanted.ids, wanted.offsets)
    assert ours.encode(text).ids == reference.encode(text).ids != wanted.ids


def test_async_forms_in_an_event_loop():
    async def results(tokenizer):
        one, batch, fast, texts = await asyncio.gather(
            tokenizer.async_encode("a fox", "🦊"),
            tokenizer.async_encode_batch(["a", ("b", "c")]),
            tokenizer.async_encode_batch_fast(["a b"], add_special_tokens=False),
            tokenizer.async_decode_batch([[64, 50256]], skip_special_tokens=False),
        )
        return [each.ids for each in (one, *batch, *fast)], texts

    ours, reference = (asyncio.run(results(each)) for each in load("openai-community/gpt2"))
    assert ours == reference


def trained_files(name, folder):
    trained = getattr(tokenizers, name)()
    trained.train_from_iterator(ENGLISH.splitlines(), 400, show_progress=False)
    return trained.save_model(str(folder))


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize(
    "name",
    [
        "BertWordPieceTokenizer",
        "ByteLevelBPETokenizer",
        "CharBPETokenizer",
        "SentencePieceBPETokenizer",
    ],
)
def test_a_ready_made_class_reads_the_references_files_and_encodes_alike(name, tmp_path):
    files = trained_files(name, tmp_path)
    results = []
    for library in tokenizers, puretok:
        for tokenizer in getattr(library, name)(*files), getattr(library, name).from_file(*files):
            tokenizer.add_special_tokens(["<new>"])
            batch = tokenizer.encode_batch([LANGUAGES, (CODE, "a <new> b")])
            decoded = tokenizer.decode_batch([each.ids for each in batch])
            results.append(([(each.ids, each.offsets, each.type_ids) for each in batch], decoded))
    assert results[2:] == results[:2]


@pytest.mark.parametrize(
    "name", ["BertWordPieceTokenizer", "CharBPETokenizer", "SentencePieceUnigramTokenizer"]
)
def test_the_reference_runs_what_a_ready_made_class_trains(name):
    """The reference's own training of these varies from run to run."""
    ours = getattr(puretok, name)()
    ours.train_from_iterator([ENGLISH], vocab_size=300, show_progress=False)
    found, wanted = (
        each.encode(ENGLISH) for each in (ours, tokenizers.Tokenizer.from_str(ours.to_str()))
    )
    assert ours.get_vocab_size() == 300
    assert (found.ids, found.offsets) == (wanted.ids, wanted.offsets)
