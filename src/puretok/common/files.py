"""Reads and writes files: size limits, gzip, text encodings and atomic replacement."""

from __future__ import annotations

import codecs
import io
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager

from puretok.common import checks, limits
from puretok.common.checks import StrPath
from puretok.common.file_kinds import START_BYTES, refuse_other_binary
from puretok.errors import ArgumentError, InvalidTokenizerFile, TokenizerError

_BLOCK_BYTES = 2**18
_GZIP_MAGIC = b"\x1f\x8b"
# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


class FileAccessError(TokenizerError, OSError):
    """The system refused to read or write a file."""


class MissingFile(FileAccessError, FileNotFoundError):
    """A file, or the folder that should hold it, does not exist."""


class UndecodableText(TokenizerError, ValueError):
    """A file is not text in the encoding that it was read with."""

    problem = ""  # The message without the advice to name an encoding.


def read_bytes(path: StrPath, is_tokenizer: bool = True) -> bytes:
    """The content of a file of at most `limits.MAX_FILE_BYTES`."""
    name = checks.path(path, "path")
    try:
        with open(name, "rb") as file:
            size = os.fstat(file.fileno()).st_size
            if size > limits.MAX_FILE_BYTES:
                check_size(size, name, file.read(START_BYTES) if is_tokenizer else b"")
            # Pipes and devices report no size, and may never end.
            return file.read() if size else read_within_limit(file, name)
    except OSError as error:
        raise access_error(error, "read", name) from None


def write_atomic(path: StrPath, data: bytes | str) -> None:
    """Writes the whole file (text as UTF-8), or fails and leaves the old one as it was."""
    write_together({checks.path(path, "path"): data})


def write_together(files: Mapping[str, bytes | str]) -> None:
    """Writes every file, or fails and leaves all the old ones as they were."""
    from puretok.common.replacement import Replacement

    replacements = []
    with ExitStack() as drafts, ExitStack() as undoing:
        try:
            for name, data in files.items():
                replacement = Replacement(name, _as_bytes(data, name))
                drafts.callback(replacement.discard_draft)
                replacement.prepare()
                replacements.append((name, replacement))
            while replacements:
                name, replacement = replacements.pop(0)
                replacement.commit(may_undo=bool(replacements))
                undoing.callback(replacement.undo)
        except OSError as error:
            raise access_error(error, "write", name) from None
        undoing.pop_all()


def _as_bytes(data: bytes | str, name: str) -> bytes:
    try:
        return data.encode("utf-8") if isinstance(data, str) else data
    except UnicodeEncodeError as error:
        raise ArgumentError(
            f"cannot write {name}: the text holds the lone surrogate "
            f"U+{ord(error.object[error.start]):04X}, which is not a character"
        ) from None


def decode_text(data: bytes, name: str, encoding: str | None = None) -> str:
    """The text in `data`, gzipped or not, with its line ends as they are.

    A byte order mark decides the encoding. Without one it is `encoding`, or UTF-8.
    """
    data = unzip(data, name)
    mark, codec = _codec_for(data, encoding)
    try:
        return data[len(mark) :].decode(codec)
    except UnicodeError as error:
        raise _undecodable(error, name, codec, end_offset=len(data)) from None


def read_text(path: StrPath, encoding: str | None = None) -> str:
    """A whole text file, by the rules of `decode_text`."""
    return decode_text(read_bytes(path, is_tokenizer=False), checks.path(path, "path"), encoding)


def iter_lines(path: StrPath, encoding: str | None = None) -> Iterator[str]:
    """Streams a text file of any size, cut after each line feed, by the rules of `decode_text`."""
    name = checks.path(path, "path")
    try:
        with open(name, "rb") as file:
            yield from stream_lines(file, name, encoding)
    except OSError as error:
        raise access_error(error, "read", name) from None


def stream_lines(file: io.BufferedReader, name: str, encoding: str | None) -> Iterator[str]:
    """`iter_lines` for a file that is already open."""
    with _unzipped(file, name) as plain:
        mark, codec = _codec_for(plain.peek(4), encoding)
        plain.read(len(mark))
        text = io.TextIOWrapper(plain, codec, newline="\n")
        lines = 0
        try:
            while line := text.readline(limits.MAX_FILE_BYTES + 1):
                check_size(len(line), f"a line of {name}")
                lines += 1
                yield line
        except UnicodeError as error:
            raise _undecodable(error, name, codec, lines_before=lines) from None
        finally:
            text.detach()  # The file is the caller's to close.


def unzip(data: bytes, name: str) -> bytes:
    """What `data` holds if it is gzipped, else `data`."""
    if not data.startswith(_GZIP_MAGIC):
        return data
    with _unzipped(io.BufferedReader(io.BytesIO(data)), name) as plain:
        return read_within_limit(plain, f"{name}, unzipped,")


def read_within_limit(file: io.BufferedIOBase, name: str) -> bytes:
    return join_within_limit(iter(lambda: file.read(_BLOCK_BYTES), b""), name)


def check_size(size: int, name: str, start: bytes = b"") -> None:
    """Refuses a file that is too large. Its first `START_BYTES` may show what it is instead."""
    if size > limits.MAX_FILE_BYTES:
        refuse_other_binary(start, name)
        raise InvalidTokenizerFile(
            f"{name} is larger than the limit of {limits.MAX_FILE_BYTES:,} bytes. "
            "Check that it is the file you meant"
        )


def join_within_limit(blocks: Iterable[bytes], name: str) -> bytes:
    kept, size = [], 0
    for block in blocks:
        size += len(block)
        kept.append(block)
        check_size(size, name, kept[0])
    return b"".join(kept)


def access_error(error: OSError, action: str, name: str) -> FileAccessError:
    """`error` as a `TokenizerError` that says which file, and why."""
    failure: FileAccessError
    if isinstance(error, FileNotFoundError):
        reason = "its folder does not exist" if action == "write" else "there is no such file"
        failure = MissingFile(f"cannot {action} {name}: {reason}")
    elif isinstance(error, IsADirectoryError):
        failure = FileAccessError(f"cannot {action} {name}: it is a folder, not a file")
    else:
        shown = name if len(name) < 300 else name[:80] + "..."
        failure = FileAccessError(f"cannot {action} {shown}: {error.strerror or error}")
    failure.errno = error.errno
    return failure


@contextmanager
def _unzipped(file: io.BufferedReader, name: str) -> Iterator[io.BufferedReader]:
    if not file.peek(2).startswith(_GZIP_MAGIC):
        yield file
        return
    import gzip
    import zlib

    try:
        yield io.BufferedReader(gzip.GzipFile(fileobj=file))
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InvalidTokenizerFile(
            f"{name} is a damaged or truncated gzip file ({error}). Download or compress it again"
        ) from None


def _codec_for(start: bytes, encoding: str | None) -> tuple[bytes, str]:
    """The byte order mark at `start`, if any, and the codec of what follows it."""
    codec = "utf-8" if encoding is None else encoding
    try:
        "a".encode(codec, "replace")  # Unlike codecs.lookup, this refuses "hex" and "idna".
    except (LookupError, TypeError, ValueError):
        raise ArgumentError(
            f"unknown text encoding {encoding!r}. Use a name such as utf-8, cp1252 or gb18030"
        ) from None
    return next(
        (marked for marked in _BYTE_ORDER_MARKS if start.startswith(marked[0])), (b"", codec)
    )


def _undecodable(
    error: UnicodeError, name: str, codec: str, lines_before: int = 0, end_offset: int | None = None
) -> UndecodableText:
    """The error holds the bytes that follow `lines_before` lines and end at `end_offset`."""
    cause = str(error)
    if isinstance(error, UnicodeDecodeError):
        data, at = error.object, error.start
        line = lines_before + data[:at].decode(codec, "replace").count("\n") + 1
        offset = "" if end_offset is None else f"offset {end_offset - len(data) + at}, "
        cause = f"byte 0x{data[at]:02X} at {offset}line {line}"
        if error.reason in ("unexpected end of data", "truncated data"):
            cause += ", begins a truncated character"
    problem = f"{name} is not {codec.upper()} text: {cause}"
    failure = UndecodableText(f"{problem}. Name its encoding, such as encoding='cp1252'")
    failure.problem = problem
    return failure
