"""Recognises a single-file tokenizer by its content, whatever the file is called."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property

from puretok.common.files import check_size, unzip
from puretok.errors import ArgumentError
from puretok.formats import mistakes
from puretok.formats.document import Document
from puretok.formats.json_text import parse_json
from puretok.formats.tokenizer_json import to_document

_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="


class _Source:
    def __init__(
        self, data: bytes, name: str, pattern: str | None, special_tokens: dict[str, int] | None
    ) -> None:
        self.data, self.name = data, name
        self.pattern, self.special_tokens = pattern, special_tokens

    @cached_property
    def text(self) -> str:
        text = mistakes.decode_tokenizer_text(self.data, self.name)
        mistakes.refuse_failed_download(text, self.name)
        return text

    @property
    def start(self) -> str:
        return self.text[:1024].lstrip()


def parse_bytes(
    data: bytes,
    name: str,
    *,
    pattern: str | None = None,
    special_tokens: dict[str, int] | None = None,
) -> Document:
    """The document for a `tokenizer.json`, `vocab.txt`, SentencePiece model or tiktoken ranks.

    `pattern` and `special_tokens` complete a rank file, which holds neither.
    """
    check_size(len(data), name, data)
    source = _Source(unzip(bytes(data), name), name, pattern, special_tokens)
    read = next((read for matches, read in _FORMATS if matches(source)), None)
    if read is not _read_ranks:
        refuse_rank_options(name, pattern, special_tokens)
    if read is None:
        raise mistakes.other_text(source.text, name)
    return read(source)


def refuse_rank_options(name: str, pattern: object = None, special_tokens: object = None) -> None:
    if pattern is not None or special_tokens:
        raise ArgumentError(
            f"pattern and special_tokens are for tiktoken rank files, and {name} is not one. "
            "Leave them out, or pass the rank file itself"
        )


def is_sentencepiece(data: bytes) -> bool:
    """Whether `data` opens with a piece: two tags and lengths, text, then a tag no text holds."""
    if len(data) < 5 or data[0] != 0x0A or data[2] != 0x0A or data[3] >= data[1]:
        return False
    return data.startswith((b"\x15", b"\x18"), 4 + data[3])


def _is_rank_file(source: _Source) -> bool:
    fields = source.start.replace("\r", "\n").partition("\n")[0].split()
    if len(fields) != 2:
        return False
    token, rank = fields
    return len(token) % 4 == 0 and not token.strip(_BASE64) and rank.isdigit()


def _is_bert_vocabulary(source: _Source) -> bool:
    text, start = source.text, source.start
    if start[:1] == "{" and start[1:].lstrip().startswith('"'):
        return False
    return "[UNK]" in text and any(
        line.partition("\n")[0].strip() == "" for line in ("\n" + text).split("\n[UNK]", 8)[1:]
    )


def _may_be_json(source: _Source) -> bool:
    start = source.start
    if "\0" in start:
        return False
    # A vocabulary's "[PAD]" also opens with a bracket.
    return not start or start[0] == "{" or (start[0] == "[" and not start[1:2].isalpha())


def _read_sentencepiece(source: _Source) -> Document:
    from puretok.formats.sentencepiece import parse_sentencepiece

    return parse_sentencepiece(source.data, source.name)


def _read_ranks(source: _Source) -> Document:
    from puretok.formats.tiktoken import parse_ranks

    return parse_ranks(source.text, source.name, source.pattern, source.special_tokens)


def _read_vocabulary(source: _Source) -> Document:
    from puretok.formats.folder.bare_vocab import parse_bare_vocab

    return parse_bare_vocab(source.text, source.name)


def _read_json(source: _Source) -> Document:
    utf8 = source.data if source.data.startswith(b"{") else None
    return to_document(parse_json(source.text, source.name, utf8), source.name)


# The first test that holds picks the reader. Binary formats come first, as `text` refuses them.
_FORMATS: tuple[tuple[Callable[[_Source], bool], Callable[[_Source], Document]], ...] = (
    (lambda source: is_sentencepiece(source.data), _read_sentencepiece),
    (_is_rank_file, _read_ranks),
    (_is_bert_vocabulary, _read_vocabulary),
    (_may_be_json, _read_json),
)
