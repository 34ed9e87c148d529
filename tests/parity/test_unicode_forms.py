"""The normalization forms and their alignments against the reference."""

import random
import unicodedata
from functools import cache

import pytest
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

from dev import unicode_probes as probes
from puretok.unicode.forms import normalize, normalize_aligned
from tests.support.shared import corpus

every_form = pytest.mark.parametrize("form", ["NFC", "NFD", "NFKC", "NFKD"])
reordering_marks = cache(probes.reordering_marks)

# Marks, composites and their parts that later versions of Unicode added.
NEWER = (
    "\u07fd\u1df6\u0897\u32ff\ua7f2\U00011935\U00011930\U00011938\U000105d2\U000105c9\U000113c2"
    "\U000113c5\U0001611e\U00016d67\U0001e030\U0001fbf0"
)
HANGUL = "\u1100\u1112\u1113\u1160\u1161\u1175\u1176\u11a7\u11a8\u11c2\u11c3가각힣ㄱㅏㄳ㉮ﾡￂ"
AWKWARD = "\u0344\u0340\u0f73\u0f75\u0f77\u0f81\uff9e\u1e9b\u1fed\u212b\ufdfa\u0958\u0ddd\u0e33¨ 가"


@cache
def aligner(form):
    tokenizer = Tokenizer(models.WordLevel({"?": 0}, unk_token="?"))
    tokenizer.normalizer = getattr(normalizers, form)()
    tokenizer.pre_tokenizer = pre_tokenizers.FixedLength(1)
    return tokenizer


def check(form, text):
    tokenizer = aligner(form)
    expected = tokenizer.normalizer.normalize_str(text)
    result, sources = normalize_aligned(form, text)
    assert normalize(form, text) == result == expected, ascii(text)
    assert sources != list(range(len(text)))
    spans = [(source, source + 1) for source in sources or range(len(text))]
    assert spans == tokenizer.encode(text).offsets, ascii(text)


@every_form
def test_every_character(form):
    reference = aligner(form).normalizer.normalize_str
    for batch in probes.batches(probes.all_characters()):
        if reference(batch) == batch:
            assert normalize_aligned(form, batch) == (batch, None)
        else:
            check(form, "|".join(batch))


def test_every_mark_beside_a_mark_of_every_class():
    host_marks = set(filter(unicodedata.combining, probes.all_characters()[:0x20000]))
    marks = sorted(host_marks | reordering_marks())
    one_of_each = {unicodedata.combining(mark): mark for mark in reversed(marks)}.values()
    reference = aligner("NFD").normalizer.normalize_str
    for other in one_of_each:
        text = "".join(f"a{mark}{other}{mark}" for mark in marks)
        assert normalize("NFD", text) == reference(text)


def test_every_pair_that_might_compose():
    decomposed = [unicodedata.decomposition(char).split() for char in probes.all_characters()]
    pairs = [parts for parts in decomposed if len(parts) == 2 and parts[0][0] != "<"]
    firsts = sorted({chr(int(first, 16)) for first, _ in pairs} | {*HANGUL, *NEWER})
    seconds = sorted({chr(int(second, 16)) for _, second in pairs} | {*HANGUL, *NEWER})
    for second in seconds:
        text = "".join(f"{first}{second}|" for first in firsts)
        assert normalize("NFC", text) == aligner("NFC").normalizer.normalize_str(text)


def test_every_hangul_syllable_composes():
    check("NFC", normalize("NFD", "".join(map(chr, range(0xAC00, 0xD7A4)))))


@every_form
def test_random_sequences(form):
    rng = random.Random(form)
    composites = [char for char in probes.decompositions("NFD") if not "가" <= char <= "\ufaff"]
    pools = [
        "aeouAsωαι<=か",
        "\u0300\u0301\u0302\u0304\u0307\u0308\u0313\u031b\u0323\u0327\u0338\u0345\u3099",
        sorted(reordering_marks()),
        composites,
        list(probes.decompositions("NFKD")),
        sorted(probes.composing_backwards()),
        NEWER,
        HANGUL,
        AWKWARD,
    ]
    for _ in range(3000):
        chosen = rng.choices(pools, k=3)
        chars = [rng.choice(rng.choice(chosen)) for _ in range(rng.randint(1, 8))]
        # Parts in place of a composite make compositions likely.
        chars[0] = unicodedata.normalize(rng.choice(["NFC", "NFD"]), chars[0])
        check(form, "".join(chars))


@every_form
def test_real_text(form):
    text = corpus("multilingual")
    for start in range(0, len(text), 12_000):
        check(form, text[start : start + 600])
        check(form, unicodedata.normalize("NFD", text[start : start + 200]))
