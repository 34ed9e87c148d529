"""Our own small tokenizers, and ways to see what one component does. Safe inside Pyodide."""

import json
from pathlib import Path

from puretok import Tokenizer, models, pre_tokenizers

FOLDER = Path(__file__).resolve().parents[2] / "fixtures/tokenizers"
NAMES = ["byte_fallback", "byte_level", "unigram", "word_level", "wordpiece"]


def fixture_path(name):
    return FOLDER / f"{name}.json"


def load(name):
    return Tokenizer.from_file(str(fixture_path(name)))


def document(name):
    return json.loads(fixture_path(name).read_bytes())


def from_document(content):
    return Tokenizer.from_str(json.dumps(content))


def numbered(tokens):
    """`numbered("a b")` is `{"a": 0, "b": 1}`."""
    return {token: number for number, token in enumerate(tokens.split())}


def speller(normalizer=None, pre_tokenizer=None):
    """A tokenizer whose tokens are its words, as Unigram shows unknown text as it is."""
    tokenizer = Tokenizer(models.Unigram())
    tokenizer.normalizer = normalizer
    tokenizer.pre_tokenizer = pre_tokenizer
    return tokenizer


def located(tokenizer, *texts):
    encoding = tokenizer.encode(*texts)
    return list(zip(encoding.tokens, encoding.offsets, strict=True))


def normalized(normalizer, text):
    """The normalized text, and where each of its characters starts in the original."""
    encoding = speller(normalizer, pre_tokenizers.FixedLength(1)).encode(text)
    assert "".join(encoding.tokens) == normalizer.normalize_str(text)
    return "".join(encoding.tokens), [start for start, _ in encoding.offsets]


def words(pre_tokenizer, text):
    found = pre_tokenizer.pre_tokenize_str(text)
    assert located(speller(None, pre_tokenizer), text) == found
    return [word for word, _ in found]
