"""On seeded random pipelines, a trace ends where `encode` does, and its reasons add up."""

import random

import pytest

from puretok import AddedToken, Regex, Tokenizer, explain, models, processors
from puretok import normalizers as n
from puretok import pre_tokenizers as p
from puretok.text.byte_alphabet import BYTE_TOKENS

LETTERS = "abc ▁Ġé海"
FRAGMENTS = [*LETTERS, *"aabb  A!1\n\x00\u0301😀ﬁ", "<s>", "abab", "ca"]


def random_bpe(rng):
    prefix = rng.choice(["", "", "##"])
    suffix = rng.choice(["", "", "</w>"])
    tokens = [
        lead + char + tail for char in LETTERS for lead in ("", prefix) for tail in ("", suffix)
    ]
    merges = []
    for _ in range(40):
        left, right = rng.choice(tokens), rng.choice(tokens)
        if right.startswith(prefix):
            merges.append((left, right))
            tokens.append(left + right[len(prefix) :])
    vocab = {token: at for at, token in enumerate(dict.fromkeys(["<unk>", *tokens, *BYTE_TOKENS]))}
    return models.BPE(
        vocab,
        merges,
        dropout=rng.choice([None, None, 0.3]),
        unk_token=rng.choice([None, "<unk>"]),
        continuing_subword_prefix=prefix or None,
        end_of_word_suffix=suffix or None,
        fuse_unk=rng.random() < 0.5,
        byte_fallback=rng.random() < 0.3,
        ignore_merges=rng.random() < 0.3,
    )


def random_model(rng):
    words = ["".join(rng.choices(LETTERS, k=rng.randint(1, 3))) for _ in range(60)]
    words = list(dict.fromkeys(["<unk>", *words]))
    kind = rng.randrange(6)
    if kind == 0:
        return models.WordLevel({word: at for at, word in enumerate(words)})
    if kind == 1:
        pieces = words + ["##" + word for word in words]
        return models.WordPiece({piece: at for at, piece in enumerate(pieces)}, "<unk>", 12)
    if kind < 4:
        pieces = [(word, -float(rng.randint(1, 6))) for word in words + BYTE_TOKENS]
        return models.Unigram(pieces, 0, byte_fallback=rng.random() < 0.5)
    return random_bpe(rng)


def random_tokenizer(rng):
    tokenizer = Tokenizer(random_model(rng))
    normalizers = [
        n.NFC(), n.NFKD(), n.Lowercase(), n.StripAccents(), n.Strip(), n.Prepend("▁"),
        n.Replace(" ", "▁"), n.Replace(Regex("a+"), ""), n.BertNormalizer(), n.ByteLevel(),
    ]  # fmt: skip
    pre_tokenizers = [
        p.ByteLevel(), p.Whitespace(), p.BertPreTokenizer(), p.Metaspace(), p.Digits(),
        p.Metaspace(prepend_scheme="first", split=False), p.Split("b", "removed"),
    ]  # fmt: skip
    template = processors.TemplateProcessing("<s> $A", "$B:3 <s> $A", [("<s>", 0)])
    roberta = processors.RobertaProcessing(("</s>", 2), ("<s>", 0))
    tokenizer.normalizer = n.Sequence(rng.sample(normalizers, rng.randrange(3)))
    tokenizer.pre_tokenizer = p.Sequence(rng.sample(pre_tokenizers, rng.randrange(3)))
    tokenizer.post_processor = rng.choice([None, template, roberta, processors.ByteLevel()])
    added = [AddedToken("<s>", special=True, lstrip=True), AddedToken("ca", rstrip=True)]
    tokenizer.add_tokens(rng.sample(added, rng.randrange(3)))
    if rng.random() < 0.3:
        tokenizer.enable_truncation(12, stride=1, direction=rng.choice(["left", "right"]))
    if rng.random() < 0.3:
        tokenizer.enable_padding(rng.choice(["left", "right"]), pad_to_multiple_of=8)
    return tokenizer


def random_text(rng):
    return "".join(rng.choices(FRAGMENTS, k=rng.choice([0, 2, 8, 40])))


def check_reasons(word):
    texts = [token["text"] for token in word["tokens"]]
    is_known = not any(token["unknown"] for token in word["tokens"])
    if word["method"] == "merges":
        symbols = word["symbols"]
        for merge in word["merges"]:
            at, after = merge["at"], merge["symbols"]
            assert symbols == [*after[:at], merge["left"], merge["right"], *after[at + 1 :]]
            symbols = after
        assert symbols == texts
    elif word["method"] == "longest_match":
        found = [attempt["found"] for attempt in word["attempts"]]
        assert found == texts if is_known else found[-1] is None
    elif word["method"] == "best_path":
        assert all(other["score"] <= word["score"] for other in word["alternatives"])
        if all(piece["known"] for piece in word["path"]):
            assert [piece["text"] for piece in word["path"]] == texts


@pytest.mark.parametrize("seed", range(8))
def test_the_last_stage_is_the_encoding(seed):
    rng = random.Random(seed)
    for _ in range(20):
        tokenizer = random_tokenizer(rng)
        for _ in range(4):
            text = random_text(rng)
            options = {
                "pair": rng.choice([None, random_text(rng)]),
                "add_special_tokens": rng.random() < 0.8,
                "split_special_tokens": rng.random() < 0.2,
            }
            random.seed(seed)
            encoding = tokenizer.encode(text, **options)
            random.seed(seed)
            result = tokenizer.trace(text, **options, max_words=1000)
            trace = result.to_dict()
            columns = "ids", "tokens", "offsets", "word_ids", "type_ids"
            assert [
                (t["id"], t["token"], tuple(t["span"]), t["word"], t["type_id"])
                for t in trace["tokens"]
            ] == list(zip(*(getattr(encoding, name) for name in columns), strict=True))
            model = next(each for each in trace["stages"] if each["stage"] == "model")
            explained = [token for word in trace["words"] for token in word["tokens"]]
            assert explained == [token for token in model["tokens"] if not token["added"]]
            for word in trace["words"]:
                check_reasons(word)
        assert all(line.isprintable() for line in str(result).split("\n"))
        assert "<s>" not in result._repr_html_() + encoding._repr_html_()


@pytest.mark.parametrize("seed", range(2))
def test_aligned_splits_hold_every_token_once(seed):
    rng = random.Random(seed)
    for _ in range(20):
        pair = random_tokenizer(rng), random_tokenizer(rng)
        text = random_text(rng)
        random.seed(seed)
        [compared] = explain.compare(*pair, text, max_groups=1000).to_dict()["texts"]
        random.seed(seed)
        for side, tokenizer in enumerate(pair):
            tokenizer.no_truncation()
            tokenizer.no_padding()
            ids = [token["id"] for group in compared["groups"] for token in group["tokens"][side]]
            assert ids == tokenizer.encode(text, add_special_tokens=False).ids
