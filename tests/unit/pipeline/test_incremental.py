"""Any run of edits gives what a fresh encode gives."""

import base64
import json
import os
import random

import pytest

from puretok import Encoding, Tokenizer, TokenizerError, normalizers
from puretok.pipeline import incremental, paged_text, safe_cuts
from puretok.pipeline.incremental import IncrementalEncoder, Patch
from tests.support.charsmap import charsmap
from tests.support.editing import check_edits
from tests.support.random_stacks import random_text, random_tokenizer

TEXT = "the cat sat on the mat, and the rat ran. " * 30


@pytest.mark.parametrize("seed", range(60 if os.environ.get("PURETOK_WHOLE") else 6))
def test_edits_equal_a_fresh_encode_in_random_stacks(seed, monkeypatch):
    monkeypatch.setattr(paged_text, "PAGE", 16)
    # The less context, the sooner a proof that claims too much is found out.
    for module in (incremental, safe_cuts):
        monkeypatch.setattr(module, "CONTEXT", [3, 5, 12][seed % 3])
    rng, patches = random.Random(seed), 0
    for _ in range(25):
        document = json.loads(random_tokenizer(rng, base64.b64encode(charsmap()).decode()))
        if rng.random() < 0.9:
            document |= {"truncation": None, "padding": None}
        tokenizer = Tokenizer.from_str(json.dumps(document))
        text = "".join(random_text(rng) for _ in range(6))
        options = rng.random() < 0.7, rng.random() < 0.2
        try:
            found = check_edits(
                tokenizer, text, rng, lambda: random_text(rng)[: rng.choice([1, 9])], 10, *options
            )
        except TokenizerError:  # The stack cannot encode such a text at all.
            continue
        patches += len(found)
    assert patches > 8


@pytest.mark.parametrize("name", ["bert", "gpt", "llama", "t5"])
def test_a_keystroke_replaces_only_the_tokens_near_it(name, request):
    encoder = IncrementalEncoder(request.getfixturevalue(name)._frozen())
    encoder.reset(TEXT)
    patch = encoder.edit(600, 600, "a")
    assert (patch.shift, patch.removed < 50) == (1, True)


def test_a_deletion_that_shifts_every_span_is_encoded_whole(t5):
    t5.normalizer = normalizers.Precompiled(charsmap())
    encoder = IncrementalEncoder(t5._frozen())
    encoder.reset(TEXT)
    results = [
        encoder.edit(*edit) for edit in [(0, 0, "\1"), (99, 99, "a"), (0, 1, ""), (9, 9, "a")]
    ]
    assert list(map(type, results)) == [Encoding, Encoding, Encoding, Patch]


@pytest.mark.parametrize("edit", [(5, 4, ""), (0, 9999, ""), (-1, 0, ""), (0, 0, "\ud800")])
def test_a_bad_edit_changes_nothing(gpt, edit):
    encoder = IncrementalEncoder(gpt._frozen())
    encoder.reset(TEXT)
    with pytest.raises(TokenizerError):
        encoder.edit(*edit)
    assert encoder.text == TEXT
