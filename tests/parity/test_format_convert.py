"""The reference loads what `puretok convert` writes, and gives the results of the source."""

import json

import pytest
import tokenizers

from puretok import Tokenizer
from puretok.cli import main
from tests.support.format_samples import (
    RANK_PATTERN,
    format2_document,
    random_texts,
    rank_file,
    sentencepiece_model,
    vocab_txt,
    write_folder,
)

TEXTS = random_texts([*"aab  é世1", "hello", "<s>", "<|e=d|>", "<x>"], 100)
FILES = {
    "format2.json": format2_document(),
    "vocab.txt": vocab_txt(),
    "unigram.bin": sentencepiece_model([("<x>", 0.0, 4)]),
    "bpe.bin": sentencepiece_model([("<x>", 0.0, 4)], {3: 2}),
    "ranks": rank_file(),
    "tokenizer_config.json": {"bos_token": "<s>", "model_max_length": 9},
}


@pytest.fixture
def folder(tmp_path):
    return write_folder(tmp_path / "my modèl", FILES)


@pytest.mark.parametrize(
    "name", ["format2.json", "vocab.txt", "unigram.bin", "bpe.bin", "ranks", ""]
)
def test_each_format(folder, name):
    words, options = [], {}
    if name == "ranks":
        words = ["--pattern", RANK_PATTERN, "--special-token", "<|e=d|>=300"]
        options = {"pattern": RANK_PATTERN, "special_tokens": {"<|e=d|>": 300}}
    output = folder.parent / "out.json"
    assert main(["convert", str(folder / name), "-o", str(output), *words]) == 0
    source = Tokenizer.from_file(folder / name, **options)
    reference = tokenizers.Tokenizer.from_file(str(output))
    for ours, theirs in zip(source.encode_batch(TEXTS), reference.encode_batch(TEXTS), strict=True):
        assert (ours.ids, ours.tokens, ours.offsets) == (theirs.ids, theirs.tokens, theirs.offsets)
    assert Tokenizer.from_file(output).unk_token == source.unk_token


def test_standard_output(folder, capsys):
    assert main(["convert", str(folder / "format2.json"), "--compact"]) == 0
    [line] = capsys.readouterr().out.splitlines()
    assert json.loads(line)["version"] == "1.0"


@pytest.mark.parametrize(
    ("name", "cause"), [("ranks", "--pattern"), ("vocab.txt", "is the file to convert")]
)
def test_a_failure_is_one_line_and_writes_nothing(folder, capsys, name, cause):
    assert main(["convert", str(folder / name), "-o", str(folder / "vocab.txt")]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert (folder / "vocab.txt").read_text("utf-8") == vocab_txt()
