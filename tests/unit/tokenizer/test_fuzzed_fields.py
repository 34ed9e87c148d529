"""With any field changed at random, a tokenizer.json works, or raises a `TokenizerError`."""

import base64
import json
import random

from puretok import Tokenizer, TokenizerError
from tests.support.charsmap import charsmap
from tests.support.random_stacks import random_text, random_tokenizer

ROUNDS = 1500
ODD_VALUES = [None, True, 0, 1, -1, 2**32, 2**70, 0.5, 1e300, "", "é", "((", "Sequence", "B"]
ODD_VALUES += [[], [[]], [None], ["a", 1], [1, "a"], {}, {"type": []}, {"Regex": ""}, {"Fixed": 0}]


def damage(document, rng):
    """Walks down at random, so that a large vocabulary is hit no more often than a switch."""
    parent, key = document, rng.choice([name for name, part in document.items() if part])
    while isinstance(parent[key], dict | list) and parent[key] and rng.random() < 0.85:
        parent = parent[key]
        key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
    if rng.random() < 0.2:
        del parent[key]
    else:
        parent[key] = rng.choice(ODD_VALUES)


def use(tokenizer, text):
    for encoding in tokenizer.encode_batch([text, (text[:9], "a <s>")]):
        assert len(encoding.ids) == len(encoding.byte_offsets) == len(encoding.sequence_ids)
        tokenizer.decode(encoding.ids)


def is_refused(seed, rules):
    rng = random.Random(seed)
    document = json.loads(random_tokenizer(rng, rules))
    damage(document, rng)
    try:
        tokenizer = Tokenizer.from_str(json.dumps(document))
        use(tokenizer, random_text(rng))
        saved = tokenizer.to_str()
    except TokenizerError:
        return True
    assert Tokenizer.from_str(saved).to_str() == saved
    return False


def test_damaged_fields():
    rules = base64.b64encode(charsmap()).decode()
    assert ROUNDS / 2 < sum(is_refused(seed, rules) for seed in range(ROUNDS)) < ROUNDS * 0.95
