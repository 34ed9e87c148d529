"""`puretok check` must pass on an equal tokenizer, and find and show each kind of difference."""

import gzip
import json
import sys
from types import SimpleNamespace

import pytest
import tokenizers

from puretok import Tokenizer, decoders, processors
from puretok.cli import check, main
from puretok.compat import parity
from tests.support.small import fixture_path, load

PATH = str(fixture_path("wordpiece"))


def run(capsys, *arguments):
    status = main(["check", *map(str, arguments)])
    return status, *capsys.readouterr()


def test_equal_tokenizer_passes(capsys, tmp_path):
    status, out, _ = run(capsys, PATH, "--json")
    alone = json.loads(out)
    assert (status, alone["difference"], alone["unanswered"], alone["notes"]) == (0, None, 0, [])

    (tmp_path / "text.txt").write_text("the cat " * 1000)
    status, out, _ = run(capsys, PATH, tmp_path / "text.txt")
    assert status == 0
    assert out.startswith(f"Same as tokenizers 0.22.2 on {alone['cases'] + 4} cases")


def test_difference_in_a_file_is_shown_on_a_short_text(capsys, monkeypatch, tmp_path):
    reference = tokenizers.Tokenizer.from_file(PATH)
    reference.normalizer = tokenizers.normalizers.Sequence(
        [tokenizers.normalizers.Replace("\x1b!", "cat"), reference.normalizer]
    )
    monkeypatch.setattr(parity, "load_reference", lambda *_: (reference, False))
    (tmp_path / "text.txt").write_text("the cat\n" * 600 + "\x1b! sat\n" + "the mat\n" * 50)
    status, out, _ = run(capsys, PATH, tmp_path / "text.txt")
    assert status == 1
    assert out.startswith("Differs from tokenizers 0.22.2 in ids")
    assert "text.txt, from line 501" in out
    assert "  text        '\\x1b!'\n" in out


@pytest.mark.parametrize(
    ("part", "replacement", "field"),
    [
        ("decoder", decoders.WordPiece(cleanup=False), "decoded vocabulary"),
        ("post_processor", None, "ids"),
        (
            "post_processor",
            processors.TemplateProcessing(
                "[CLS] $A [SEP]", "[CLS] $A [SEP] $B [SEP]", [("[CLS]", 2), ("[SEP]", 3)]
            ),
            "type_ids",
        ),
    ],
)
def test_field_that_differs_is_named(part, replacement, field):
    ours = load("wordpiece")
    setattr(ours, part, replacement)
    reference = tokenizers.Tokenizer.from_file(PATH)
    report = parity.compare(ours, reference, parity.builtin_cases(ours))
    assert report.difference.field == field


def test_offsets_alone_make_a_difference():
    ours = load("byte_level")
    ours.post_processor.trim_offsets = False
    reference = tokenizers.Tokenizer.from_file(str(fixture_path("byte_level")))
    case = parity.Case("test", "the cat")
    difference = parity.compare(ours, reference, [case]).difference
    assert difference.field == "offsets"


def test_our_failure_is_a_difference():
    ours = load("wordpiece")
    ours.model.unk_token = "missing"
    reference = tokenizers.Tokenizer.from_file(PATH)
    difference = parity.compare(ours, reference, [parity.Case("test", "?")]).difference
    assert "not in the vocabulary" in difference.ours


def test_nothing_compared_is_not_a_pass(capsys, monkeypatch):
    monkeypatch.setattr(parity, "builtin_cases", lambda _: [parity.Case("test", "\ud800")])
    status, _, err = run(capsys, PATH)
    assert status == 1
    assert "nothing was compared" in err


def test_notes_say_what_was_left_out(capsys, monkeypatch, tmp_path):
    tokenizer = load("byte_level")
    tokenizer.model.dropout = 0.5
    (tmp_path / "tokenizer.json").write_bytes(gzip.compress(tokenizer.to_str().encode()))
    monkeypatch.setattr(check, "find_spec", lambda _: None)
    status, out, _ = run(capsys, tmp_path)
    assert status == 0
    for note in ["only tokenizer.json", "puretok's conversion", "dropout", "numpy"]:
        assert note in out


@pytest.mark.parametrize(
    ("library", "message"),
    [
        (None, "pip install tokenizers==0.22.2"),
        (SimpleNamespace(Tokenizer=Tokenizer), "alias of puretok"),
        (SimpleNamespace(Tokenizer=object, __version__="1.0.0"), "1.0.0 gives no offsets"),
    ],
)
def test_unusable_reference(capsys, monkeypatch, library, message):
    monkeypatch.setitem(sys.modules, "tokenizers", library)
    status, out, err = run(capsys, PATH)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert message in err
