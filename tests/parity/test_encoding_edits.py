"""Random runs of merging, truncating and padding give the reference's encodings."""

import random

import tokenizers

import puretok
from tests.support.small import fixture_path

FIELDS = "ids", "tokens", "offsets", "word_ids", "type_ids", "attention_mask", "sequence_ids"
LOOK_UPS = "char_to_token", "char_to_word", "word_to_tokens", "word_to_chars"


def summary(encoding, depth=0):
    found = [getattr(encoding, name) for name in FIELDS]
    if depth == 0:
        found += [getattr(encoding, name)(at) for name in LOOK_UPS for at in range(30)]
    return found, [summary(each, depth + 1) for each in encoding.overflowing if depth < 2]


def edited(library, tokenizer, rng, depth=0):
    if depth == 2 or rng.random() < 0.3:
        text = " ".join(rng.choices(["the", "cats", "é", "mat"], k=rng.randrange(4)))
        encoding = tokenizer.encode(text, add_special_tokens=rng.random() < 0.3)
    else:
        parts = [edited(library, tokenizer, rng, depth + 1) for _ in range(rng.randrange(4))]
        encoding = library.Encoding.merge(parts, rng.random() < 0.7)
    if rng.random() < 0.3:
        encoding.truncate(rng.choice([0, 3, 4]), rng.randrange(2), rng.choice(["left", "right"]))
    if rng.random() < 0.2:
        encoding.pad(rng.randrange(8), direction=rng.choice(["left", "right"]))
    return encoding


def test_edited_encodings_match_the_reference():
    path = str(fixture_path("wordpiece"))
    loaded = [(library, library.Tokenizer.from_file(path)) for library in (tokenizers, puretok)]
    windows = 0
    for seed in range(1000):
        theirs, ours = (edited(*each, random.Random(seed)) for each in loaded)
        assert summary(ours) == summary(theirs), seed
        windows += len(ours.overflowing)
    assert windows > 300
