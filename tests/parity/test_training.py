"""Training beside the reference: equal where it is deterministic, and no worse where it is not."""

import json
import random

import pytest
import tokenizers

import puretok
from dev.assets import ROOT
from puretok import textbook
from tests.support.shared import CORPUS_NAMES, corpus

FILES = sorted(map(str, (ROOT / "fixtures/texts").glob("*.txt")))
UNSEEN = "Unseen wörds, 3.14 ggggg <s> 世界观 🙂\tand\r\n  more=====[UNK] <0x41>"
TRAINERS = {
    "BPE": "BpeTrainer",
    "WordPiece": "WordPieceTrainer",
    "Unigram": "UnigramTrainer",
    "WordLevel": "WordLevelTrainer",
}


def prepared(library, model, pre_tokenizer, **options):
    unknown = {"unk_token": "[UNK]"}
    is_unigram = model == "Unigram"
    tokenizer = library.Tokenizer(getattr(library.models, model)(**({} if is_unigram else unknown)))
    if pre_tokenizer:
        tokenizer.pre_tokenizer = getattr(library.pre_tokenizers, pre_tokenizer)()
    options = {"special_tokens": ["[UNK]"], **(unknown if is_unigram else {}), **options}
    return tokenizer, getattr(library.trainers, TRAINERS[model])(show_progress=False, **options)


def both(model, pre_tokenizer, texts, **options):
    for library in (puretok, tokenizers):
        tokenizer, trainer = prepared(library, model, pre_tokenizer, **options)
        tokenizer.train_from_iterator(texts, trainer)
        yield tokenizer


def saved(tokenizer):
    return json.loads(tokenizer.to_str())


def assert_reference_agrees(tokenizer, texts):
    loaded = tokenizers.Tokenizer.from_str(tokenizer.to_str())
    for text in texts:
        assert tokenizer.encode(text).ids == loaded.encode(text).ids, text


@pytest.mark.parametrize("model", ["BPE", "WordLevel"])
@pytest.mark.parametrize(
    "pre_tokenizer", [None, "Whitespace", "ByteLevel", "Metaspace", "BertPreTokenizer", "Digits"]
)
def test_training_on_files_gives_the_references_file(model, pre_tokenizer):
    results = []
    for library in (puretok, tokenizers):
        tokenizer, trainer = prepared(library, model, pre_tokenizer, vocab_size=1200)
        tokenizer.normalizer = library.normalizers.BertNormalizer(clean_text=False)
        tokenizer.train(FILES, trainer)
        results.append(saved(tokenizer))
    assert results[0] == results[1]


@pytest.mark.parametrize("name", CORPUS_NAMES)
def test_bpe_equals_the_reference_on_real_text(name):
    lines = corpus(name)[:100_000].splitlines(keepends=True)
    alphabet = puretok.pre_tokenizers.ByteLevel.alphabet()
    ours, theirs = both("BPE", "ByteLevel", lines, vocab_size=4000, initial_alphabet=alphabet)
    assert saved(ours) == saved(theirs)


def test_bpe_and_wordlevel_equal_the_reference_on_random_options():
    for seed in range(400):
        rng = random.Random(seed)
        letters = rng.choice(["a", "ab", "abc ", "abcdé世 "])
        texts = ["a" + "".join(rng.choices(letters, k=rng.randint(0, 30))) for _ in range(5)]
        options = {
            "vocab_size": rng.choice([14, 25, 1000]),
            "min_frequency": rng.choice([0, 1, 2, 5]),
            "special_tokens": rng.choices(["[UNK]", "a", "ab", "aaa", "z"], k=rng.randint(0, 3)),
        }
        model = "BPE" if seed % 4 else "WordLevel"
        if model == "BPE":
            options["initial_alphabet"] = rng.sample(["xy", "b", "世"], k=2)
            if rng.random() < 0.5:
                options["max_token_length"] = rng.randint(0, 6)
        ours, theirs = both(model, rng.choice([None, "Whitespace"]), texts, **options)
        assert saved(ours) == saved(theirs), (seed, texts, options)


def test_a_limited_alphabet_equals_the_references_when_nothing_ties():
    texts = ["abacaba abcab dabba axb c"]
    ours, theirs = both("BPE", "Whitespace", texts, limit_alphabet=3, special_tokens=["x"])
    assert saved(ours) == saved(theirs)


def test_tokens_added_before_training_are_counted_as_whole_words():
    vocabularies = []
    for library in (puretok, tokenizers):
        tokenizer, trainer = prepared(library, "BPE", "Whitespace")
        tokenizer.normalizer = library.normalizers.Lowercase()
        tokenizer.add_special_tokens(["<S>"])
        tokenizer.add_tokens(["New York"])
        tokenizer.train_from_iterator(["<S>In NEW YORK<S> <s>"], trainer)
        vocabularies.append(saved(tokenizer)["model"])
    assert vocabularies[0] == vocabularies[1]


@pytest.mark.parametrize("name", CORPUS_NAMES)
@pytest.mark.parametrize(
    ("model", "pre_tokenizer", "options"),
    [
        ("BPE", "Whitespace", {"continuing_subword_prefix": "##", "end_of_word_suffix": "</w>"}),
        ("WordPiece", "BertPreTokenizer", {}),
        ("Unigram", "Metaspace", {}),
    ],
)
def test_unseen_text_needs_at_most_two_percent_more_tokens(name, model, pre_tokenizer, options):
    lines = corpus(name)[:80_000].splitlines(keepends=True)
    seen, unseen = lines[::2], lines[1::2]
    size = {"chinese": 3500, "multilingual": 2500}.get(name, 1000)
    ours, theirs = both(model, pre_tokenizer, seen, vocab_size=size, **options)
    assert ours.get_vocab_size() <= size
    counts = [sum(len(each.ids) for each in side.encode_batch(unseen)) for side in (ours, theirs)]
    assert counts[0] <= 1.02 * counts[1]
    assert_reference_agrees(ours, [*unseen[:200], UNSEEN])


@pytest.mark.parametrize(
    ("algorithm", "options"),
    [
        *((algorithm, {}) for algorithm in textbook.ALGORITHMS),
        ("unigram", {"byte_fallback": True}),
        ("wordpiece", {"score": "likelihood", "limit_alphabet": 60, "lowercase": True}),
    ],
)
def test_the_reference_loads_what_we_train_and_gives_our_ids(algorithm, options):
    text = (ROOT / "fixtures/texts/english.txt").read_text("utf-8")
    tokenizer = textbook.train_tokenizer(text, algorithm, 700, **options)
    assert_reference_agrees(tokenizer, [*text.splitlines(), UNSEEN + "<bos>"])


@pytest.mark.parametrize("name", TRAINERS.values())
def test_trainers_have_the_references_attributes_and_defaults(name):
    ours, theirs = (getattr(library.trainers, name)() for library in (puretok, tokenizers))
    for attribute in (each for each in dir(theirs) if not each.startswith("_")):
        assert getattr(ours, attribute) == getattr(theirs, attribute), attribute
