"""Line-based files as editors leave them: each is read rightly, or says what is wrong."""

import pytest

from puretok import InvalidTokenizerFile, Tokenizer
from puretok.formats.vocab_files import read_merges, read_vocab_txt
from tests.support.format_samples import RANK_PATTERN, rank_file


@pytest.mark.parametrize(
    ("read", "content"), [(read_merges, b"#version: 0.2\ra b\r"), (read_vocab_txt, b"[UNK]\ra\r")]
)
def test_cr_alone_is_not_taken_for_one_long_line(tmp_path, read, content):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(InvalidTokenizerFile, match="CR alone"):
        read(tmp_path / "file")


def test_ranks_with_cr_alone():
    content = rank_file().replace("\n", "\r").encode()
    assert Tokenizer.from_buffer(content, pattern=RANK_PATTERN).encode("abc").ids == [258]


def test_spaces_at_the_ends_of_merges(tmp_path):
    (tmp_path / "file").write_bytes(b"a b \r\n   \nab c  \n")
    assert read_merges(tmp_path / "file") == [("a", "b"), ("ab", "c")]


def test_merges_without_even_a_header_get_a_warning(tmp_path):
    (tmp_path / "file").write_bytes(b"")
    with pytest.warns(UserWarning, match="is empty, so nothing will be merged"):
        assert read_merges(tmp_path / "file") == []
