"""Decodes the protocol buffer in a SentencePiece `.model` file, as far as tokenizing needs."""

from __future__ import annotations

import math
import struct
from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from puretok.common import limits
from puretok.errors import InvalidTokenizerFile, UnsupportedComponent

NORMAL, UNKNOWN, CONTROL, USER_DEFINED, UNUSED, BYTE = range(1, 7)
UNIGRAM, BPE, WORD, CHARACTER = range(1, 5)
SPACE = "▁"

_Message = dict[int, int | bytes]
_Value = TypeVar("_Value", int, bytes)
_FIXED_WIDTHS = {1: 8, 5: 4}


class Piece(NamedTuple):
    text: str
    score: float
    kind: int


class Model(NamedTuple):
    pieces: list[Piece]
    algorithm: int
    byte_fallback: bool
    whitespace_as_suffix: bool
    roles: dict[str, str]
    rule_name: str
    charsmap: bytes
    add_dummy_prefix: bool
    remove_extra_whitespace: bool
    escape_whitespace: bool
    has_denormalizer: bool


def decode_model(data: bytes, name: str) -> Model:
    try:
        return _decode(data)
    except ValueError as error:
        raise InvalidTokenizerFile(
            f"{name} is a damaged or truncated SentencePiece model: {error}. Download it again"
        ) from None


def unsupported(name: str, feature: str) -> UnsupportedComponent:
    return UnsupportedComponent(
        f"{name} is a SentencePiece model with {feature}, which puretok cannot run exactly. "
        "Use the model's tokenizer.json if it has one"
    )


def _decode(data: bytes) -> Model:
    pieces: list[Piece] = []
    trainer: _Message = {}
    normalizer: _Message = {}
    denormalizer: _Message = {}
    sections = {2: trainer, 3: normalizer, 5: denormalizer}
    for number, value in _fields(data):
        if number == 1 and isinstance(value, bytes):
            pieces.append(_piece(value, len(pieces)))
        elif number in sections and isinstance(value, bytes):
            sections[number].update(_fields(value))
    # The settings come last, and a file cut between two fields is otherwise well formed.
    if not normalizer:
        raise ValueError(f"it has no normalizer settings after its {len(pieces):,} pieces")
    _check_pieces(pieces)
    role_fields = {"bos": (46, b"<s>"), "eos": (47, b"</s>"), "pad": (48, b"<pad>")}
    return Model(
        pieces,
        algorithm=_get(trainer, 3, UNIGRAM),
        byte_fallback=bool(_get(trainer, 35, 0)),
        whitespace_as_suffix=bool(_get(trainer, 24, 0)),
        roles={role: _get(trainer, *field).decode() for role, field in role_fields.items()},
        rule_name=_get(normalizer, 1, b"").decode(),
        charsmap=_get(normalizer, 2, b""),
        add_dummy_prefix=bool(_get(normalizer, 3, 1)),
        remove_extra_whitespace=bool(_get(normalizer, 4, 1)),
        escape_whitespace=bool(_get(normalizer, 5, 1)),
        has_denormalizer=bool(_get(denormalizer, 2, b"")),
    )


def _piece(data: bytes, index: int) -> Piece:
    # Nearly every piece is a short text and then a score, which needs no general decoder.
    if 7 < len(data) < 128 and data[0] == 0x0A and data[1] == len(data) - 7 and data[-5] == 0x15:
        text, score, kind = data[2:-5], data[-4:], NORMAL
    else:
        fields = dict(_fields(data))
        text, score, kind = _get(fields, 1, b""), _get(fields, 2, bytes(4)), _get(fields, 3, NORMAL)
    try:
        piece = Piece(text.decode(), struct.unpack("<f", score)[0], kind)
    except (struct.error, UnicodeDecodeError):
        raise ValueError(f"piece {index} has unreadable text or score") from None
    if not piece.text or not math.isfinite(piece.score) or not NORMAL <= kind <= BYTE:
        raise ValueError(f"piece {index} is empty, or has an impossible score or type")
    if index > limits.MAX_TOKEN_ID:
        raise ValueError(f"its ids pass the limit of {limits.MAX_TOKEN_ID:,}")
    return piece


def _check_pieces(pieces: list[Piece]) -> None:
    seen = set()
    for index, piece in enumerate(pieces):
        if piece.text in seen:
            raise ValueError(f"piece {index}, {piece.text!r:.40}, is a duplicate")
        seen.add(piece.text)
    if sum(piece.kind == UNKNOWN for piece in pieces) != 1:
        raise ValueError("it must have exactly one unknown piece")


def _get(message: _Message, number: int, default: _Value) -> _Value:
    value = message.get(number, default)
    if not isinstance(value, type(default)):
        raise ValueError(f"field {number} has the wrong type")
    return value


def _fields(data: bytes) -> Iterator[tuple[int, int | bytes]]:
    """Each field's number, with its integer or its bytes."""
    position = 0
    while position < len(data):
        key, position = _varint(data, position)
        number, wire_type = key >> 3, key & 7
        if not number or wire_type not in (0, 1, 2, 5):
            raise ValueError("a field has an impossible tag")
        if wire_type in _FIXED_WIDTHS:
            value = _FIXED_WIDTHS[wire_type]
        else:
            value, position = _varint(data, position)
        if wire_type == 0:
            yield number, value
            continue
        if position + value > len(data):
            raise ValueError(f"the field at byte {position:,} runs past the end")
        yield number, data[position : position + value]
        position += value


def _varint(data: bytes, position: int) -> tuple[int, int]:
    if position < len(data) and data[position] < 0x80:
        return data[position], position + 1
    value = 0
    for index, byte in enumerate(data[position : position + 10]):
        value |= (byte & 0x7F) << 7 * index
        if byte < 0x80:
            return value, position + index + 1
    raise ValueError(f"the number at byte {position:,} has no end")
