"""Tokenizers trained in one call, and stepping through their merges."""

import pytest

from dev.assets import ROOT
from puretok import Tokenizer, TokenizerError, textbook

CAT = "the cat sat on the mat"
ENGLISH = (ROOT / "fixtures/texts/english.txt").read_text("utf-8")
AWKWARD = " \x00Ünseen\t世界  👩‍👩‍👧\r\n\U0010ffff e\u0301 "


def test_byte_bpe_numbers_bytes_then_merges_then_markers():
    merges = []
    tokenizer = textbook.train_byte_bpe(ENGLISH, on_merge=merges.append)
    assert tokenizer.get_vocab_size() == 512
    assert [merge.id for merge in merges] == list(range(256, 509))
    assert (tokenizer.bos_token_id, tokenizer.eos_token_id) == (509, 510)
    assert (tokenizer.pad_token, tokenizer.pad_token_id) == ("<pad>", 511)
    assert textbook.encode_after(tokenizer, merges, 0, AWKWARD).ids == list(AWKWARD.encode())
    assert any("Ġ" in merge.token.strip("Ġ") for merge in merges), "a token spans two words"


@pytest.mark.parametrize("algorithm", ["byte-bpe", "bpe"])
def test_byte_level_tokenizers_round_trip_any_text(algorithm):
    tokenizer = textbook.train_tokenizer(ENGLISH, algorithm, 400)
    for text in (AWKWARD, ENGLISH[:999], "".join(map(chr, range(0x800))), "a<bos><|endoftext|>"):
        assert tokenizer.decode(tokenizer.encode(text).ids, skip_special_tokens=False) == text


def test_special_tokens_in_the_corpus_are_not_learned_from():
    tokenizer = textbook.train_byte_bpe("<bos>ab<eos><sep>" * 9, special_tokens=["<sep>"])
    learned = [tokenizer.id_to_token(id) for id in range(256, tokenizer.get_vocab_size())]
    assert learned == ["ab", "<bos>", "<eos>", "<pad>", "<sep>"]


def test_word_and_character_levels():
    words, characters = textbook.train_word_level(CAT), textbook.train_char_level([CAT])
    assert words.encode("the dog sat").tokens == ["the", "<unk>", "sat"]
    assert words.decode(words.encode(CAT).ids) == CAT
    assert characters.encode("a cod").tokens == ["a", " ", "c", "o", "<unk>"]
    assert characters.decode(characters.encode(CAT).ids) == CAT


@pytest.mark.parametrize("algorithm", textbook.ALGORITHMS)
def test_every_algorithm_gives_a_complete_tokenizer(algorithm):
    tokenizer = textbook.train_tokenizer(
        ENGLISH[:4000], algorithm, 400, lowercase=True, special_tokens=["<x>"], on_merge=id
    )
    tokenizer = Tokenizer.from_str(tokenizer.to_str())
    assert tokenizer.get_vocab_size() <= 400
    assert tokenizer.decode(tokenizer.encode("The TOWN was slow").ids) == "the town was slow"
    assert "<x>" in tokenizer.encode("世<x>").tokens


def test_wordpiece_wraps_a_pair_as_bert_does():
    tokenizer = textbook.train_tokenizer(CAT, "wordpiece")
    encoding = tokenizer.encode("cat", "mat")
    assert list(map(tokenizer.id_to_token, encoding.ids)) == [
        "[CLS]",
        "cat",
        "[SEP]",
        "mat",
        "[SEP]",
    ]


def test_unigram_with_byte_fallback_round_trips():
    tokenizer = textbook.train_tokenizer(CAT, "unigram", byte_fallback=True)
    text = "the 世界\n  cat 🙂"
    assert tokenizer.decode(tokenizer.encode(text).ids) == text


@pytest.mark.parametrize("algorithm", ["bpe", "byte-bpe", "wordpiece"])
def test_a_step_equals_a_training_that_stopped_there(algorithm):
    merges, sample = [], "The light at the harbour<x>"
    options = {"texts": ENGLISH[:3000], "algorithm": algorithm, "special_tokens": ["<x>"]}
    tokenizer = textbook.train_tokenizer(vocab_size=350, on_merge=merges.append, **options)
    for steps in (0, 1, 30, len(merges)):
        stopped = textbook.train_tokenizer(vocab_size=350 - len(merges) + steps, **options)
        expected = stopped.encode(sample, add_special_tokens=False)
        encoding = textbook.encode_after(tokenizer, merges, steps, sample)
        assert (encoding.tokens, encoding.offsets) == (expected.tokens, expected.offsets)
        assert encoding.ids == list(map(tokenizer.token_to_id, encoding.tokens))


def test_mistakes_are_named():
    merges = []
    tokenizer = textbook.train_byte_bpe(CAT, 262, on_merge=merges.append)
    for mistake, complaint in [
        (lambda: textbook.train_tokenizer(CAT, "lzw"), "algorithm must be one of bpe, "),
        (lambda: textbook.train_tokenizer(CAT, score="likelihood"), "bpe has no option score"),
        (lambda: textbook.train_byte_bpe(CAT, 256), "use at least 259$"),
        (lambda: textbook.train_byte_bpe(CAT.encode()), "texts must be a str or"),
        (lambda: textbook.train_byte_bpe("<bos>"), "nothing to train on"),
        (lambda: textbook.encode_after(tokenizer, merges, 4, CAT), "only 3 merges"),
        (lambda: textbook.encode_after(textbook.train_byte_bpe("xy"), merges, 1, CAT), "not the"),
        (lambda: textbook.encode_after(textbook.train_word_level(CAT), [], 0, CAT), "only BPE"),
    ]:
        with pytest.raises(TokenizerError, match=complaint):
            mistake()
