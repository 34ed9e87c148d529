"""Decoders turn tokens back into text."""

from puretok.component.base import Registry
from puretok.decoders.base import Decoder, Sequence
from puretok.decoders.byte_tokens import ByteFallback, ByteLevel
from puretok.decoders.edits import Fuse, Replace, Strip
from puretok.decoders.stream import DecodeStream
from puretok.decoders.word_marks import CTC, BPEDecoder, Metaspace, WordPiece

__all__ = [
    "CTC",
    "BPEDecoder",
    "ByteFallback",
    "ByteLevel",
    "DecodeStream",
    "Decoder",
    "Fuse",
    "Metaspace",
    "Replace",
    "Sequence",
    "Strip",
    "WordPiece",
]

_REGISTRY = Registry[Decoder](
    "decoder",
    BPEDecoder,
    ByteLevel,
    WordPiece,
    Metaspace,
    CTC,
    Sequence,
    Replace,
    Fuse,
    Strip,
    ByteFallback,
)
