"""`repr`, pickled state, the ready-made classes and `DecodeStream`, beside the reference's."""

import json
import random
import sys

import pytest
import tokenizers

import puretok
from dev.assets import ROOT, hub_file, real_tokenizer
from tests.support.shared import corpus

LIBRARIES = tokenizers, puretok
TEMPLATE = "a $A", "$A b $B:1", [("b", 2), ("a", 1)]
COMPONENTS = [
    lambda t: t.normalizers.Sequence([t.normalizers.Strip(), t.normalizers.BertNormalizer()] * 3),
    lambda t: t.normalizers.Replace('"\\', "x" * 200),
    lambda t: t.normalizers.Replace(t.Regex("a+"), ""),
    lambda t: t.pre_tokenizers.Split("a", "merged_with_next"),
    lambda t: t.pre_tokenizers.Sequence([t.pre_tokenizers.Metaspace(), t.pre_tokenizers.Digits()]),
    lambda t: t.pre_tokenizers.ByteLevel(add_prefix_space=False),
    lambda t: t.pre_tokenizers.Punctuation(),
    lambda t: t.processors.TemplateProcessing(*TEMPLATE),
    lambda t: t.processors.Sequence([t.processors.RobertaProcessing(("a", 1), ("b", 2))]),
    lambda t: t.decoders.Sequence([t.decoders.Sequence([t.decoders.CTC()]), t.decoders.Strip()]),
    lambda t: t.models.BPE({"a": 0, "b": 1, "ab": 2}, [("a", "b")], dropout=1.0),
    lambda t: t.models.WordLevel({"type": 0, **{str(n): n for n in range(1, 120)}}, "type"),
    lambda t: t.models.Unigram([("a", 0.0), ("b", -1.5), ("c", -1e-9), ("d", -1e22)], 0),
]


@pytest.mark.parametrize("make", COMPONENTS)
def test_a_component_prints_and_pickles_as_the_references(make):
    theirs, ours = map(make, LIBRARIES)
    assert (repr(ours), str(ours)) == (repr(theirs), str(theirs))
    assert json.loads(ours.__getstate__()) == json.loads(theirs.__getstate__())


def load(name):
    return [library.Tokenizer.from_file(str(real_tokenizer(name))) for library in LIBRARIES]


@pytest.mark.parametrize("name", ["google-t5/t5-small", "sentence-transformers/all-MiniLM-L6-v2"])
def test_a_tokenizer_prints_as_the_references(name):
    theirs, ours = load(name)
    assert (repr(ours), str(ours)) == (repr(theirs), str(theirs))


VOCAB = {t: n for n, t in enumerate(["[UNK]", "[SEP]", "[CLS]", "[PAD]", "<unk>", "a", "b", "ab"])}
TABLES = VOCAB, [("a", "b")]
READY_MADE = [
    ("BertWordPieceTokenizer", ()),
    ("BertWordPieceTokenizer", (VOCAB, "a", "b", "ab", "x", "y", False, False, True, False, "@")),
    ("BertWordPieceTokenizer", (VOCAB,)),
    ("ByteLevelBPETokenizer", ()),
    ("ByteLevelBPETokenizer", (VOCAB, None, False, True)),
    ("ByteLevelBPETokenizer", (*TABLES, True, True, 0.5, "nfc", "", "x", True)),
    ("CharBPETokenizer", ()),
    ("CharBPETokenizer", (*TABLES, "a", "@", 0.5, True, "nfd", False, True)),
    ("SentencePieceBPETokenizer", TABLES),
    ("SentencePieceBPETokenizer", (VOCAB, None, "a", "_", False, 0.5, True)),
    ("SentencePieceUnigramTokenizer", ()),
    ("SentencePieceUnigramTokenizer", ([("a", -1.0)], "_", False)),
]


@pytest.mark.parametrize(("name", "arguments"), READY_MADE)
def test_a_ready_made_class_builds_the_same_pipeline(name, arguments):
    theirs, ours = (getattr(library, name)(*arguments) for library in LIBRARIES)
    for each in theirs, ours:
        each.enable_padding("left", 8, 3)
        each.enable_truncation(9, 2)
    assert repr(ours) == repr(theirs)
    assert json.loads(ours.to_str()) == json.loads(theirs.to_str())


@pytest.mark.parametrize("name", ["ByteLevelBPETokenizer", "SentencePieceBPETokenizer"])
def test_a_ready_made_class_trains_the_same_model(name):
    theirs, ours = (getattr(library, name)() for library in LIBRARIES)
    for each in theirs, ours:
        each.train(str(ROOT / "fixtures/texts/english.txt"), 400, show_progress=False)
    assert json.loads(ours.to_str()) == json.loads(theirs.to_str())


def test_from_spm(monkeypatch):
    from sentencepiece import sentencepiece_model_pb2

    monkeypatch.setitem(sys.modules, "sentencepiece_model_pb2", sentencepiece_model_pb2)
    monkeypatch.setattr(sys, "path", sys.path.copy())  # The reference adds to it.
    path = str(hub_file("google-t5/t5-small", "spiece.model"))
    theirs, ours = (library.SentencePieceUnigramTokenizer.from_spm(path) for library in LIBRARIES)
    assert repr(ours) == repr(theirs)
    assert repr(ours._tokenizer) == repr(theirs._tokenizer)
    text = corpus("multilingual")[::40]
    assert ours.encode(text).ids == theirs.encode(text).ids


@pytest.mark.parametrize(
    "name",
    ["openai-community/gpt2", "mistral", "google-bert/bert-base-cased", "google-t5/t5-small"],
)
def test_a_stream_takes_the_references_steps_until_that_one_raises(name):
    loaded = load(name)
    real = loaded[0].encode(corpus("multilingual")[::25] + "🦊 \ufffd" * 20).ids
    compared = 0
    for seed in range(150):
        rng = random.Random(seed)
        start = rng.randrange(len(real))
        ids = real[start : start + 60] if seed % 2 else rng.choices(range(400), k=60)
        prompt, skip = ids[: rng.choice([0, 0, 1, 5, 20])], rng.random() < 0.5
        if loaded[1].decode(prompt, skip).endswith("\ufffd"):
            continue  # The reference then gives out the whole prompt again.
        theirs, ours = (library.decoders.DecodeStream(prompt, skip) for library in LIBRARIES)
        at = len(prompt)
        while at < len(ids):
            step = ids[at : at + rng.choice([1, 1, 1, 3, 14])]
            at += len(step)
            text = ours.step(loaded[1], step)
            try:
                wanted = theirs.step(loaded[0], step)
            except Exception as error:
                assert "Invalid prefix" in str(error)
                break
            assert text == wanted, seed
            compared += 1
    assert compared > 500
