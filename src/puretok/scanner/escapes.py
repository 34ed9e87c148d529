r"""Reads the escapes that stand for literal characters, such as `\n`, `\x{4e00}` and `\141`."""

from __future__ import annotations

from puretok.scanner.source import Source
from puretok.unicode.charset import CODE_POINT_END

OCTAL = "01234567"
HEX = "0123456789abcdefABCDEF"
CONTROLS = {"a": "\a", "e": "\x1b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v"}


def read_literal(source: Source) -> str:
    """The characters of the escape whose backslash is under the cursor."""
    start = source.at
    if (byte := _read_byte(source)) is not None:
        return _finish_utf8(source, byte, start)
    source.at += 1
    letter = source.take("escape", start)
    if letter in "xo" and source.sees("{"):
        digits, base = (HEX, 16) if letter == "x" else (OCTAL, 8)
        if source.peek(1) and source.peek(1) in (HEX if letter == "x" else digits + "89"):
            return _read_braced(source, digits, base, start)
    if letter == "u" and source.peek():
        if len(number := source.take_run(HEX, 4)) < 4:
            raise source.malformed(r"a \u without four hexadecimal digits", start)
        return _character(source, int(number, 16), start)
    if letter in "cCM":
        return _read_control(source, letter, start)
    return CONTROLS.get(letter, letter)


def _read_byte(source: Source) -> int | None:
    start = source.at
    if source.sees("\\x") and source.peek(2) not in ("{", ""):
        source.at += 2
        return int(source.take_run(HEX, 2) or "0", 16)
    if source.sees("\\") and source.peek(1) and source.peek(1) in OCTAL:
        source.at += 1
        byte = int(source.take_run(OCTAL, 3), 8)
        if byte > 0xFF:
            raise source.malformed(r"an octal escape above \377", start)
        return byte
    return None


def _finish_utf8(source: Source, first: int, start: int) -> str:
    r"""Two-digit and octal escapes are bytes of UTF-8: `\xc3\xa9` is `é`, and `\xe9` is nothing."""
    encoded = [first]
    for _ in range((0xC2 <= first <= 0xF4) + (0xE0 <= first <= 0xF4) + (0xF0 <= first <= 0xF4)):
        if (byte := _read_byte(source)) is None:
            raise source.malformed(rf"an unfinished UTF-8 sequence (try \x{{{first:x}}})", start)
        encoded.append(byte)
    try:
        return bytes(encoded).decode()
    except UnicodeDecodeError:
        raise source.unsupported("a byte escape that is not UTF-8", start) from None


def _read_braced(source: Source, digits: str, base: int, start: int) -> str:
    source.at += 1
    numbers = source.take_until("}", "code point", start).replace("\n", " ").split(" ")
    if not numbers[-1] or any(number.strip(digits) for number in numbers):
        raise source.unsupported("a code point that is not a plain number", start)
    if max(map(len, numbers)) > (8 if base == 16 else 11):
        raise source.malformed("a code point with too many digits", start)
    return "".join(_character(source, int(number, base), start) for number in numbers if number)


def _character(source: Source, code: int, start: int) -> str:
    if code >= CODE_POINT_END:
        raise source.unsupported("a code point above U+10FFFF", start)
    return chr(code)


def _read_control(source: Source, letter: str, start: int) -> str:
    if letter != "c" and not source.skip("-"):
        raise source.malformed(rf"a \{letter} without its hyphen", start)
    char = source.take("control escape", start)
    if char == "\\":
        raise source.unsupported("an escape inside a control escape", start)
    if letter == "M":
        return chr(ord(char) & 0xFF | 0x80)
    return "\x7f" if char == "?" else chr(ord(char) & 0x9F)
