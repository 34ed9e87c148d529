"""Edits in real tokenizers equal a fresh encode, and re-encode only a short stretch."""

import random

import pytest

from dev.assets import real_tokenizer
from puretok import Tokenizer
from tests.support.editing import check_edits

ENGLISH = "It's a long way,\n\n  and the <s> road's end is 1,250 miles off. "
CHINESE = "这是一段没有空格的中文，用来检查分词器在编辑之后的结果。每次只改一点！"
SPACED = ["google-t5/t5-small", "albert/albert-base-v2"]
UNSPACED = [
    "openai-community/gpt2",
    "FacebookAI/roberta-base",
    "google-bert/bert-base-uncased",
    "answerdotai/ModernBERT-base",
    "mistral",
    "qwen3",
]


@pytest.mark.parametrize("name", SPACED + UNSPACED)
def test_edits_are_short_patches(name):
    tokenizer, rng = Tokenizer.from_file(real_tokenizer(name)), random.Random(name)
    for sample in [ENGLISH] if name in SPACED else [ENGLISH, CHINESE]:
        patches = check_edits(
            tokenizer, sample * 25, rng, lambda: rng.choice(ENGLISH + CHINESE), 20
        )
        assert len(patches) == 20
        assert max(patch.added for patch in patches) < 250
