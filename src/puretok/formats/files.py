"""Reads and writes files: size limits, gzip, text encodings and atomic replacement."""

from __future__ import annotations

import codecs
import errno
import io
import os
import stat
from collections.abc import Iterable, Iterator

from puretok import limits
from puretok.errors import ArgumentError, ArgumentTypeError, InvalidTokenizerFile, TokenizerError

FilePath = str | os.PathLike[str]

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


def path_text(path: FilePath) -> str:
    try:
        text = os.fspath(path)
    except TypeError:
        text = None
    if not isinstance(text, str):
        raise ArgumentTypeError(f"a path must be a str or a Path, not {type(path).__name__}")
    if "\0" in text:
        raise ArgumentError(f"the path {text[:80]!r} holds a NUL character")
    return text


def read_bytes(path: FilePath) -> bytes:
    """The content of a file of at most `limits.MAX_FILE_BYTES`."""
    name = path_text(path)
    try:
        with open(name, "rb") as file:
            size = os.fstat(file.fileno()).st_size
            check_size(size, name)
            # Pipes and devices report no size, and may never end.
            return file.read() if size else join_within_limit(_blocks(file), name)
    except OSError as error:
        raise access_error(error, "read", name) from None


def write_atomic(path: FilePath, data: bytes | str) -> None:
    """Writes the whole file (text as UTF-8), or fails and leaves the old one as it was."""
    name = path_text(path)
    if isinstance(data, str):
        try:
            data = data.encode("utf-8")
        except UnicodeEncodeError as error:
            raise ArgumentError(
                f"cannot write {name}: the text holds the lone surrogate "
                f"U+{ord(error.object[error.start]):04X}, which is not a character"
            ) from None
    try:
        mode = os.stat(name).st_mode if os.path.exists(name) else None
        if mode is None or stat.S_ISREG(mode):
            _replace(os.path.realpath(name), data, mode)
        else:  # A pipe or device, such as /dev/stdout, must not be replaced by a file.
            with open(name, "wb") as file:
                file.write(data)
    except OSError as error:
        raise access_error(error, "write", name) from None


def _replace(target: str, data: bytes, mode: int | None) -> None:
    if mode is not None and not os.access(target, os.W_OK):  # Renaming would ignore this.
        raise PermissionError(errno.EACCES, "the file is read-only")
    draft = os.path.join(os.path.dirname(target), f".puretok-{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if mode is not None:
                os.chmod(draft, stat.S_IMODE(mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    finally:
        if os.path.exists(draft):
            os.remove(draft)


def decode_text(data: bytes, name: str, encoding: str | None = None) -> str:
    """The text in `data`, gzipped or not, with its line ends as they are.

    A byte order mark decides the encoding. Without one it is `encoding`, or UTF-8.
    """
    return "".join(_decode([unzip(data, name)], name, encoding))


def read_text(path: FilePath, encoding: str | None = None) -> str:
    """A whole text file, by the rules of `decode_text`."""
    return decode_text(read_bytes(path), path_text(path), encoding)


def iter_lines(path: FilePath, encoding: str | None = None) -> Iterator[str]:
    """Streams a text file of any size, cut after each line feed, by the rules of `decode_text`."""
    name = path_text(path)
    try:
        with open(name, "rb") as file:
            yield from stream_lines(file, name, encoding)
    except OSError as error:
        raise access_error(error, "read", name) from None


def stream_lines(file: io.BufferedReader, name: str, encoding: str | None) -> Iterator[str]:
    """`iter_lines` for a file that is already open."""
    zipped = file.peek(2).startswith(_GZIP_MAGIC)
    blocks = _unzipped_blocks(file, name) if zipped else _blocks(file)
    yield from _lines(_decode(blocks, name, encoding), name)


def unzip(data: bytes, name: str) -> bytes:
    """What `data` holds if it is gzipped, else `data`."""
    if not data.startswith(_GZIP_MAGIC):
        return data
    return join_within_limit(_unzipped_blocks(io.BytesIO(data), name), f"{name}, unzipped,")


def check_size(size: int, name: str) -> None:
    if size > limits.MAX_FILE_BYTES:
        raise InvalidTokenizerFile(
            f"{name} is larger than the limit of {limits.MAX_FILE_BYTES:,} bytes. "
            "Check that it is the file you meant"
        )


def join_within_limit(blocks: Iterable[bytes], name: str) -> bytes:
    kept, size = [], 0
    for block in blocks:
        size += len(block)
        check_size(size, name)
        kept.append(block)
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


def _blocks(file: io.BufferedIOBase) -> Iterator[bytes]:
    while block := file.read(_BLOCK_BYTES):
        yield block


def _unzipped_blocks(file: io.BufferedIOBase, name: str) -> Iterator[bytes]:
    import gzip
    import zlib

    try:
        with gzip.GzipFile(fileobj=file) as unzipped:
            yield from _blocks(unzipped)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InvalidTokenizerFile(
            f"{name} is a damaged or truncated gzip file ({error}). Download or compress it again"
        ) from None


def _decode(blocks: Iterable[bytes], name: str, encoding: str | None) -> Iterator[str]:
    blocks = iter(blocks)
    block = next(blocks, b"")
    offset, lines = 0, 0
    codec = _text_codec(encoding)
    for mark, marked_codec in _BYTE_ORDER_MARKS:
        if block.startswith(mark):
            block, offset, codec = block[len(mark) :], len(mark), marked_codec
            break
    decoder = codecs.getincrementaldecoder(codec)()
    while True:
        following = next(blocks, None)
        offset += len(block)
        try:
            text = decoder.decode(block, following is None)
        except UnicodeDecodeError as error:
            # The error's bytes are this block and whatever the decoder held over from the last.
            position = offset - len(error.object) + error.start
            lines += error.object[: error.start].decode(codec, "replace").count("\n")
            where = f"byte 0x{error.object[error.start]:02X} at offset {position}, line {lines + 1}"
            if error.reason in ("unexpected end of data", "truncated data"):
                where += ", begins a truncated character"
            raise _undecodable(f"{name} is not {codec.upper()} text: {where}") from None
        except UnicodeError as error:
            raise _undecodable(f"{name} is not {codec.upper()} text: {error}") from None
        yield text
        if following is None:
            return
        lines += text.count("\n")
        block = following


def _text_codec(encoding: str | None) -> str:
    if encoding is None:
        return "utf-8"
    try:
        "a".encode(encoding, "replace")  # Unlike codecs.lookup, this refuses "hex" and "idna".
    except (LookupError, TypeError, ValueError):
        raise ArgumentError(
            f"unknown text encoding {encoding!r}. Use a name such as utf-8, cp1252 or gb18030"
        ) from None
    return encoding


def _undecodable(problem: str) -> UndecodableText:
    error = UndecodableText(
        f"{problem}. Name its encoding with the encoding option (--encoding), such as cp1252"
    )
    error.problem = problem
    return error


def _lines(texts: Iterable[str], name: str) -> Iterator[str]:
    unfinished: list[str] = []
    length = 0
    for text in texts:
        *finished, rest = text.split("\n")
        if finished:
            finished[0] = "".join(unfinished) + finished[0]
            unfinished, length = [], 0
            for line in finished:
                yield line + "\n"
        unfinished.append(rest)
        length += len(rest)
        check_size(length, f"a line of {name}")
    if length:
        yield "".join(unfinished)
