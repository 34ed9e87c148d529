"""Published tokenizers against the reference: every field, and files in both directions."""

import pytest
import tokenizers

from dev.assets import REAL_TOKENIZERS, real_tokenizer
from puretok import Tokenizer
from puretok.compat.awkward_texts import AWKWARD_TEXTS
from puretok.compat.parity import Case, builtin_cases
from tests.support.parity import assert_same, corpus_cases
from tests.support.shared import SHARED_MODELS, shared_file


@pytest.fixture(scope="module", params=[*REAL_TOKENIZERS, *SHARED_MODELS])
def both(request):
    name = request.param
    is_shared = name in SHARED_MODELS
    path = str(shared_file(f"{name}/tokenizer.json") if is_shared else real_tokenizer(name))
    return Tokenizer.from_file(path), tokenizers.Tokenizer.from_file(path)


def test_awkward_texts(both):
    assert_same(*both, builtin_cases(both[0]))


def test_corpus(both):
    assert_same(*both, corpus_cases(both[0], documents=8))


def test_padded_batch(both):
    batch = [*AWKWARD_TEXTS[:16], *zip(AWKWARD_TEXTS[16:24], AWKWARD_TEXTS[24:], strict=False)]
    results = []
    for tokenizer in both:
        saved = tokenizer.padding
        tokenizer.enable_padding(direction="left", pad_id=1, pad_type_id=1)
        encodings = tokenizer.encode_batch(batch)
        tokenizer.enable_padding(**saved) if saved else tokenizer.no_padding()
        texts = tokenizer.decode_batch([encoding.ids for encoding in encodings])
        results.append([texts, *((e.ids, e.attention_mask, e.offsets) for e in encodings)])
    assert results[0] == results[1]


def test_each_library_loads_what_the_other_saves(both):
    ours, reference = both
    cases = [Case("awkward", text, "a pair") for text in AWKWARD_TEXTS]
    we_saved, they_saved = ours.to_str(), reference.to_str()
    assert_same(ours, tokenizers.Tokenizer.from_str(we_saved), cases)
    # The reference's own scores drift when it saves them, so both sides reload.
    assert_same(
        Tokenizer.from_str(they_saved),
        tokenizers.Tokenizer.from_str(they_saved) if "Unigram" in we_saved else reference,
        cases,
    )
