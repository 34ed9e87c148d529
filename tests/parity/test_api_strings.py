"""`NormalizedString`, `PreTokenizedString` and custom components, edited at random."""

import random

import pytest
import tokenizers

import puretok
from dev.assets import real_tokenizer

ALPHABET = "aab  ,Aé\u0301ßİﬁ中🦊1"
BEHAVIORS = ["removed", "isolated", "merged_with_previous", "merged_with_next", "contiguous"]
PLAIN_EDITS = "nfc nfd nfkc nfkd lowercase uppercase strip lstrip rstrip".split()  # noqa: SIM905


def random_text(rng, shortest=1):
    return "".join(rng.choices(ALPHABET, k=rng.randint(shortest, 12)))


def random_pattern(rng):
    """A function from a library to the pattern."""
    source = rng.choice([" ", "a", "ab", "é", r"\s+", r"\p{L}"])
    is_regex = source in (r"\s+", r"\p{L}")
    return lambda library: library.Regex(source) if is_regex else source


def random_edit(rng, is_lent=False):
    """The reference's own components refuse the object that it lends to a custom one."""
    name, char, pattern = rng.choice(PLAIN_EDITS), rng.choice(ALPHABET), random_pattern(rng)
    content = random_text(rng)[: rng.randint(1, 2)]
    return rng.choice(
        [
            *[lambda text, library: getattr(text, name)()] * 3,
            lambda text, library: text.prepend(content),
            lambda text, library: text.append(content),
            lambda text, library: text.replace(pattern(library), content),
            lambda text, library: text.filter(lambda each: each != char),
            lambda text, library: text.map(lambda each: content if each == char else each),
            lambda text, library: library.normalizers.BertNormalizer().normalize(text),
        ][: -1 if is_lent else None]
    )


def shown(text):
    return None if text is None else (text.original, text.normalized)


def test_normalized_string():
    for seed in range(1500):
        rng = random.Random(seed)
        source = random_text(rng)
        edits = [random_edit(rng) for _ in range(rng.randint(0, 3))]
        pattern, behavior = random_pattern(rng), rng.choice(BEHAVIORS)
        results = []
        for library in tokenizers, puretok:
            text = library.NormalizedString(source)
            for edit in edits:
                edit(text, library)
            size = len(text.normalized)
            parts = text.split(pattern(library), behavior) if size else []
            results.append(
                (
                    repr(text),
                    str(text),
                    [shown(text[at]) for at in range(size + 1)],
                    [shown(text[1:]), shown(text.slice((0, 3)))] if size > 1 else None,
                    [shown(part) for part in parts if part.normalized],
                )
            )
        assert results[0] == results[1], seed


def random_step(rng, is_lent=False):
    pattern, behavior = random_pattern(rng), rng.choice(BEHAVIORS)
    edit = random_edit(rng, is_lent=True)

    def halves(index, part):
        return [part[:1], part[1:]] if index % 2 and len(part.normalized) > 1 else [part]

    def normalize(pretok, library):
        pretok.normalize(lambda part: edit(part, library))
        pretok.split(lambda _, part: [part])  # Drops what is now empty.

    return rng.choice(
        [
            lambda pretok, library: pretok.split(
                lambda _, part: part.split(pattern(library), behavior)
            ),
            lambda pretok, library: pretok.split(halves),
            normalize,
            lambda pretok, library: library.pre_tokenizers.Metaspace().pre_tokenize(pretok),
        ][: -1 if is_lent else None]
    )


def test_pre_tokenized_string():
    for seed in range(700):
        rng = random.Random(seed)
        source = random_text(rng)
        steps = [random_step(rng) for _ in range(rng.randint(0, 3))]
        results = []
        for library in tokenizers, puretok:
            pretok = library.PreTokenizedString(source)
            for step in steps:
                step(pretok, library)
            places = [
                pretok.get_splits(*options)
                for options in [(), ("original", "byte"), ("normalized", "byte")]
            ]
            pretok.tokenize(library.models.Unigram([("?", 0), ("a", -1), ("é", -1)], 0).tokenize)
            tokens = [[token.as_tuple() for token in split[2]] for split in pretok.get_splits()]
            columns = [
                (each.ids, each.tokens, each.offsets, each.word_ids, each.type_ids)
                for each in (pretok.to_encoding(), pretok.to_encoding(1, 7))
            ]
            results.append((places, tokens, columns))
        assert results[0] == results[1], seed


class Custom:
    def __init__(self, library, edit, step):
        self.normalize = lambda text: edit(text, library)
        self.pre_tokenize = lambda pretok: step(pretok, library)

    def decode_chain(self, tokens):
        return [token.upper() for token in reversed(tokens)]


@pytest.mark.parametrize("name", ["google-bert/bert-base-cased", "FacebookAI/roberta-base"])
def test_custom_components_inside_a_tokenizer(name):
    loaded = {
        lib: lib.Tokenizer.from_file(str(real_tokenizer(name))) for lib in (tokenizers, puretok)
    }
    own = {lib: each.pre_tokenizer for lib, each in loaded.items()}
    for seed in range(200):
        rng = random.Random(seed)
        edit, step = random_edit(rng, is_lent=True), random_step(rng, is_lent=True)
        text = random_text(rng) + rng.choice(["", "[SEP]", "</s>"]) + random_text(rng, 0)
        results = []
        for library, tokenizer in loaded.items():
            custom = Custom(library, edit, step)
            tokenizer.normalizer = library.normalizers.Normalizer.custom(custom)
            tokenizer.pre_tokenizer = library.pre_tokenizers.Sequence(
                [library.pre_tokenizers.PreTokenizer.custom(custom), own[library]]
            )
            tokenizer.decoder = library.decoders.Decoder.custom(custom)
            found = tokenizer.encode(text)
            results.append((found.ids, found.offsets, found.word_ids, tokenizer.decode(found.ids)))
        assert results[0] == results[1], seed
