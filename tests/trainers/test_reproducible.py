"""The same input gives the same bytes, in CPython and in Pyodide, which also runs this file.

A deliberate change to a trainer changes its digest. A digest that differs by platform is a bug.
"""

from hashlib import sha256

import pytest

from puretok import textbook
from tools import train_default
from tools.assets import ROOT

CASES = [
    ("bpe", {}, "74794f1181e171e6"),
    ("byte-bpe", {}, "586b22fbfae97562"),
    ("wordpiece", {}, "d5c13f5fe4637e3a"),
    ("wordpiece", {"score": "likelihood", "limit_alphabet": 200}, "4c7d0a920eeea241"),
    ("unigram", {}, "e683e4ab2ca8b181"),
    ("unigram", {"byte_fallback": True, "n_sub_iterations": 3}, "0188cd7db85f3117"),
    ("word", {}, "42a05809e8cf6d19"),
    ("char", {}, "90dbfe6cb344cdc6"),
]


@pytest.mark.parametrize(("algorithm", "options", "digest"), CASES)
def test_the_saved_file_is_always_the_same(algorithm, options, digest):
    texts = [(ROOT / "fixtures/texts" / name).read_text("utf-8") for name in train_default.TEXTS]
    saved = textbook.train_tokenizer(texts, algorithm, 1200, **options).to_str()
    assert sha256(saved.encode()).hexdigest()[:16] == digest


def test_the_script_reproduces_the_bundled_tokenizer():
    assert train_default.train().to_str() == train_default.TARGET.read_text("utf-8")
