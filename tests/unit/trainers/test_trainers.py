"""The four trainers, as users meet them."""

import copy
import json
import math
import pickle

import pytest

from dev.assets import ROOT
from puretok import AddedToken, Tokenizer, TokenizerError, decoders, models, pre_tokenizers
from puretok.trainers import BpeTrainer, Merge, UnigramTrainer, WordLevelTrainer, WordPieceTrainer

CAT = ["the cat sat on the mat"]
ENGLISH = (ROOT / "fixtures/texts/english.txt").read_text("utf-8").splitlines()
KINDS = [
    (models.BPE, BpeTrainer),
    (models.WordPiece, WordPieceTrainer),
    (models.Unigram, UnigramTrainer),
    (models.WordLevel, WordLevelTrainer),
]


def trained(model, trainer, texts=CAT):
    tokenizer = Tokenizer(model)
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.train_from_iterator(texts, trainer)
    return tokenizer


def saved_model(tokenizer):
    return json.loads(tokenizer.to_str())["model"]


def test_bpe_merges_at_first_and_stops_when_every_pair_occurs_once():
    merges = []
    tokenizer = trained(models.BPE(), BpeTrainer(min_frequency=2, on_merge=merges.append))
    assert merges == [
        Merge(left="a", right="t", count=3, score=3, token="at", id=9),
        Merge(left="h", right="e", count=2, score=2, token="he", id=10),
        Merge(left="t", right="he", count=2, score=2, token="the", id=11),
    ]
    assert " ".join(tokenizer.encode(CAT[0]).tokens) == "the c at s at o n the m at"


def test_the_likelihood_score_of_at_is_three_over_three_times_five():
    merges = []
    trainer = WordPieceTrainer(
        score="likelihood", continuing_subword_prefix="", min_frequency=2, on_merge=merges.append
    )
    trained(models.WordPiece(), trainer)
    assert [(merge.token, merge.count, merge.score) for merge in merges[:2]] == [
        ("he", 2, 2 / (2 * 2)),
        ("at", 3, 0.2),
    ]


def test_wordpiece_merges_by_frequency_unless_asked():
    merges = []
    tokenizer = trained(models.WordPiece(), WordPieceTrainer(19, 2, on_merge=merges.append))
    assert merges[0][:3] == ("##a", "##t", 3)
    assert tokenizer.encode("the mat").tokens == ["the", "m", "##at"]


def test_a_wordpiece_suffix_reaches_only_a_model_that_has_one():
    trainer = WordPieceTrainer(end_of_word_suffix="</w>")
    assert trained(models.WordPiece(), trainer).model.end_of_word_suffix is None
    for each in (trainer, WordPieceTrainer()):
        tokenizer = trained(models.WordPiece(end_of_word_suffix="</w>"), each)
        assert tokenizer.encode("the cat").tokens == ["the</w>", "cat</w>"]


def test_the_model_is_trained_in_place_and_keeps_its_settings():
    model = models.BPE(unk_token="?", dropout=0.5, fuse_unk=True, byte_fallback=True)
    tokenizer = trained(model, BpeTrainer(special_tokens=["?"], end_of_word_suffix="_"))
    assert tokenizer.model is model
    assert (model.unk_token, model.dropout, model.end_of_word_suffix) == ("?", 0.5, "_")
    assert model.fuse_unk and model.byte_fallback
    assert model.token_to_id("cat_") is not None


@pytest.mark.parametrize(("model", "trainer"), KINDS)
def test_the_size_is_met_and_special_tokens_come_first(model, trainer):
    specials = ["<a>", AddedToken("<b>", lstrip=True)]
    tokenizer = trained(model(), trainer(vocab_size=300, special_tokens=specials), ENGLISH)
    assert sorted(tokenizer.get_vocab().values()) == list(range(300))
    assert tokenizer.encode("<a> <b>").ids == [0, 1]
    assert tokenizer.decode([0, 1]) == ""
    assert not specials[1].special


@pytest.mark.parametrize(("model", "trainer"), KINDS)
def test_a_size_too_small_names_the_least_that_works(model, trainer):
    specials = ["<a>", "<b>"]
    with pytest.raises(TokenizerError, match="vocab_size=1 is not large enough") as caught:
        trained(model(), trainer(vocab_size=1, special_tokens=specials))
    least = int(str(caught.value).split("at least ")[1].split(",")[0])
    tokenizer = trained(model(), trainer(vocab_size=least, special_tokens=specials))
    assert tokenizer.get_vocab_size() == least
    with pytest.raises(TokenizerError, match="not large enough"):
        trained(model(), trainer(vocab_size=least - 1, special_tokens=specials))


def test_unigram_keeps_every_character_and_its_scores_are_a_distribution():
    trainer = UnigramTrainer(300, unk_token="?!", initial_alphabet=["Ω"], max_piece_length=4)
    model = saved_model(trained(models.Unigram(), trainer, ENGLISH))
    assert (model["unk_id"], model["vocab"][0]) == (0, ["?!", 0.0])
    scores = dict(model["vocab"][1:])
    assert set("Ω".join(ENGLISH)) - {" "} <= scores.keys()
    assert max(map(len, scores)) == 4
    assert list(scores.values()) == sorted(scores.values(), reverse=True)
    assert sum(map(math.exp, scores.values())) == pytest.approx(1)


@pytest.mark.parametrize(
    "option", [{"shrinking_factor": 0.3}, {"n_sub_iterations": 1}, {"seed_size": 150}]
)
def test_unigrams_own_options_have_an_effect(option):
    plain, changed = (
        saved_model(trained(models.Unigram(), UnigramTrainer(200, **options), ENGLISH[:40]))
        for options in ({}, option)
    )
    assert len(plain["vocab"]) == len(changed["vocab"]) == 200
    assert plain != changed


def test_unigram_byte_fallback_spells_any_text():
    trainer = UnigramTrainer(400, byte_fallback=True)
    tokenizer = trained(models.Unigram(), trainer, [*ENGLISH, "< x >"])
    tokenizer.pre_tokenizer = None
    tokenizer.decoder = decoders.Sequence([decoders.ByteFallback(), decoders.Fuse()])
    assert tokenizer.get_vocab_size() == 400
    assert tokenizer.encode("é").tokens == ["<0xC3>", "<0xA9>"]
    text = "the 世界🙂<0x41>"
    assert tokenizer.decode(tokenizer.encode(text).ids) == text


@pytest.mark.parametrize(("model", "trainer"), KINDS[:3])
@pytest.mark.parametrize(
    "text", ["a", "a" * 5000, "".join(map(chr, range(0x4E00, 0x4F00)))], ids=len
)
def test_one_odd_word_can_be_trained_on(model, trainer, text):
    options = {"max_input_chars_per_word": 5000} if model is models.WordPiece else {}
    tokenizer = trained(model(**options), trainer(vocab_size=600), [text[:5000]])
    assert "".join(tokenizer.encode(text).tokens).replace("#", "") == text


@pytest.mark.parametrize("trainer", [trainer for _, trainer in KINDS])
def test_trainers_are_edited_copied_and_pickled(trainer):
    original = trainer(special_tokens=[AddedToken("x", rstrip=True)], on_progress=lambda *_: None)
    original.vocab_size = 77
    assert repr(original).startswith(f"{trainer.__name__}({trainer.__name__}(vocab_size=77, ")
    unpickled, twin = pickle.loads(pickle.dumps(original)), copy.deepcopy(original)
    assert repr(unpickled) == repr(twin) == repr(original)
    assert unpickled.special_tokens[0].rstrip
    assert (unpickled.on_progress, twin.on_progress) == (None, original.on_progress)


@pytest.mark.parametrize(
    ("trainer", "options", "complaint"),
    [
        (BpeTrainer, {"vocab_size": -1}, "vocab_size must not be negative"),
        (BpeTrainer, {"vocab_size": 1e4}, "vocab_size must be a whole number"),
        (BpeTrainer, {"special_tokens": "<s>"}, "special_tokens must be a list"),
        (BpeTrainer, {"special_tokens": [1]}, "a str or an AddedToken"),
        (BpeTrainer, {"on_merge": []}, "on_merge must be a function"),
        (WordPieceTrainer, {"score": "best"}, "one of frequency, likelihood"),
        (UnigramTrainer, {"shrinking_factor": 1}, "above 0 and below 1"),
        (UnigramTrainer, {"max_piece_length": 0}, "at least 1"),
    ],
)
def test_a_bad_option_is_named(trainer, options, complaint):
    with pytest.raises(TokenizerError, match=complaint):
        trainer(**options)


def test_an_unknown_option_is_ignored_with_a_warning():
    with pytest.warns(UserWarning, match="WordLevelTrainer has no option limit_alphabet"):
        WordLevelTrainer(limit_alphabet=5)
