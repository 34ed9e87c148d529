import pytest

from puretok.errors import ArgumentError, InvalidTokenizerFile
from puretok.formats.vocab_files import (
    read_merges,
    read_vocab_json,
    read_vocab_txt,
    write_vocab_txt,
)


@pytest.fixture
def file(tmp_path):
    def write(text):
        (tmp_path / "file").write_bytes(text.encode())
        return tmp_path / "file"

    return write


@pytest.mark.parametrize("header", ["", "#version: 0.2\n", "\ufeff#version: 0.2 - Trained\r\n"])
@pytest.mark.parametrize("body", ["# #\nĠ \x85\n", "# #\r\nĠ \x85", "# #\nĠ \x85\n\n"])
def test_merges(file, header, body):
    assert read_merges(file(header + body)) == [("#", "#"), ("Ġ", "\x85")]


@pytest.mark.parametrize("line", ["ab", "a b c", "a ", " a"])
def test_a_bad_merge_is_located(file, line):
    with pytest.raises(InvalidTokenizerFile, match="line 3: a merge is two tokens"):
        read_merges(file(f"#version: 0.2\na b\n{line}\n"))


def test_a_blank_line_warns_and_keeps_its_id(file):
    with pytest.warns(UserWarning, match="line 2 is blank. Ids follow line numbers"):
        assert read_vocab_txt(file("a\n\nb\n")) == {"a": 0, "": 1, "b": 2}


def test_a_duplicate_line_warns_and_the_later_wins(file):
    with pytest.warns(UserWarning, match=r"line 1 has a duplicate of 'a' on line 3.*\(1 more"):
        assert read_vocab_txt(file("a\nb\na\nb\n")) == {"a": 2, "b": 3}


@pytest.mark.parametrize("token_id", ["-1", "1.0", '"1"', "true", "4294967295"])
def test_a_bad_id(file, token_id):
    with pytest.raises(InvalidTokenizerFile, match="the id of 'b' must be a whole number"):
        read_vocab_json(file(f'{{"a": 0, "b": {token_id}}}'))


@pytest.mark.parametrize("read", [read_merges, read_vocab_json, read_vocab_txt])
def test_a_pointer_is_no_vocabulary(file, read):
    with pytest.raises(InvalidTokenizerFile, match="Git LFS pointer"):
        read(file("version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n"))


def test_a_token_that_would_shift_the_ids_is_not_written(file):
    with pytest.raises(ArgumentError, match="line break"):
        write_vocab_txt(file("old"), {"a\nb": 0})
