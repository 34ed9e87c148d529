"""Random stacks of components give exactly the reference's results."""

import json
import random
from functools import cache, partial

import numpy  # noqa: F401 (the reference panics on a list of words without it)
import tokenizers
from hypothesis import given, settings
from hypothesis import strategies as st

import puretok
from dev.assets import real_tokenizer
from puretok import processors
from tests.support.random_stacks import random_text, random_tokenizer

FIELDS = (
    *("ids", "type_ids", "attention_mask", "special_tokens_mask", "sequence_ids", "n_sequences"),
    *("tokens", "offsets", "word_ids"),
)
NULLABLE = [{"String": ""}, {"Regex": "a*"}, {"Regex": "^"}, {"Regex": r"\b"}]
BY_TOKEN = ("token_to_chars", "token_to_word")
BY_SEQUENCE = ("word_to_tokens", "word_to_chars", "char_to_token", "char_to_word")


@cache
def charsmap():
    document = json.loads(real_tokenizer("google-t5/t5-small").read_bytes())
    return document["normalizer"]["precompiled_charsmap"]


def summary(encoding, chained, depth=0):
    found = {name: getattr(encoding, name) for name in FIELDS}
    if depth == 0:
        for at in (0, 1, 3, len(encoding), len(encoding) + 1):
            found |= {(name, at): getattr(encoding, name)(at) for name in BY_TOKEN}
            for sequence in (0, 1):
                found |= {
                    (n, at, sequence): getattr(encoding, n)(at, sequence) for n in BY_SEQUENCE
                }
            # Where a second post-processor makes ranges overlap, the reference picks at random.
            if not chained:
                found["token_to_sequence", at] = encoding.token_to_sequence(at)
    windows = encoding.overflowing
    some = windows[:3] + windows[-2:] if depth < 2 else []
    return found | {
        "overflowing": (len(windows), [summary(each, chained, depth + 1) for each in some])
    }


def assert_same(call, reference, ours):
    """Where the reference raises, so do we. Where it panics, we may do the obvious thing."""
    try:
        expected = call(reference)
    except Exception:
        expected = puretok.TokenizerError
    except BaseException as error:
        if type(error).__name__ != "PanicException":
            raise
        expected = None
    try:
        actual = call(ours)
    except puretok.TokenizerError:
        actual = puretok.TokenizerError
    assert expected is None or actual == expected
    return expected not in (None, puretok.TokenizerError)


def has_vanishing_token(tokenizer):
    return tokenizer.normalizer is not None and any(
        token.normalized and not tokenizer.normalizer.normalize_str(token.content)
        for token in tokenizer.get_added_tokens_decoder().values()
    )


def rewrites_after_inserting_at_the_start(document):
    normalizer = document["normalizer"] or {}
    steps = normalizer.get("normalizers", [normalizer])
    if "ByteLevel" not in json.dumps(document["pre_tokenizer"]):
        steps = steps[:-1]
    return any(step.get("pattern") in NULLABLE and step["content"] for step in steps)


def check_stack(seed):
    """Returns how many results were compared."""
    rng = random.Random(seed)
    source = random_tokenizer(rng, charsmap())
    ours = puretok.Tokenizer.from_str(source)
    if rewrites_after_inserting_at_the_start(json.loads(source)):
        return 0  # The reference then panics, even while loading, or keeps what it should strip.
    reference = tokenizers.Tokenizer.from_str(source)
    assert (
        json.loads(ours.to_str())["added_tokens"] == json.loads(reference.to_str())["added_tokens"]
    )
    assert ours.get_vocab_size() == reference.get_vocab_size()
    if has_vanishing_token(ours):
        return 0  # It matches everywhere in the reference, and nowhere for us.
    limit = (ours.truncation or {}).get("max_length", 99)
    if ours.num_special_tokens_to_add(True) > limit:  # We refuse this; the reference overflows.
        reference.no_truncation()
        ours.no_truncation()
    if rng.random() < 0.2:
        ours = puretok.Tokenizer.from_str(ours.to_str())
    reference.encode_special_tokens = ours.encode_special_tokens = rng.random() < 0.2
    return sum(check_calls(rng, reference, ours) for _ in range(4))


def check_calls(rng, reference, ours):
    text, other = random_text(rng), random_text(rng)[:14]
    options = {"add_special_tokens": rng.random() < 0.8}
    ids = [rng.randrange(ours.get_vocab_size() + 2) for _ in range(3)]
    skip = rng.random() < 0.5
    describe = partial(summary, chained=isinstance(ours.post_processor, processors.Sequence))
    calls = (
        lambda t: describe(t.encode(text, **options)),
        lambda t: describe(t.encode(other, text[:30], **options)),
        lambda t: describe(t.encode([text[:20], "", other], is_pretokenized=True, **options)),
        lambda t: [describe(e) for e in t.encode_batch([other, (other, "a b")], **options)],
        lambda t: t.decode(t.encode(text).ids + ids, skip),
        lambda t: t.normalizer.normalize_str(text) if t.normalizer is not None else None,
        lambda t: t.pre_tokenizer.pre_tokenize_str(text) if t.pre_tokenizer is not None else None,
        lambda t: [token.as_tuple() for token in t.model.tokenize(other)],
    )
    return sum(assert_same(call, reference, ours) for call in calls)


def test_random_stacks_match_the_reference():
    compared = []

    @settings(max_examples=600, derandomize=True, deadline=None, database=None)
    @given(st.integers(0, 2**32))
    def check(seed):
        compared.append(check_stack(seed))

    check()
    assert sum(compared) > 12_000
