"""Normalizers rewrite the text before it is split into words."""

from puretok.component.base import Registry
from puretok.normalizers.base import Normalizer, Sequence
from puretok.normalizers.bert import BertNormalizer
from puretok.normalizers.byte_level import ByteLevel
from puretok.normalizers.per_character import Lowercase, Nmt, StripAccents
from puretok.normalizers.precompiled import Precompiled
from puretok.normalizers.replace import Replace
from puretok.normalizers.text_ends import Prepend, Strip
from puretok.normalizers.unicode_forms import (
    NFC,
    NFD,
    NFKC,
    NFKD,
    NORMALIZERS,
    unicode_normalizer_from_str,
)

__all__ = [
    "NFC",
    "NFD",
    "NFKC",
    "NFKD",
    "NORMALIZERS",
    "BertNormalizer",
    "ByteLevel",
    "Lowercase",
    "Nmt",
    "Normalizer",
    "Precompiled",
    "Prepend",
    "Replace",
    "Sequence",
    "Strip",
    "StripAccents",
    "unicode_normalizer_from_str",
]

_REGISTRY = Registry[Normalizer](
    "normalizer",
    BertNormalizer,
    Strip,
    StripAccents,
    NFC,
    NFD,
    NFKC,
    NFKD,
    Sequence,
    Lowercase,
    Nmt,
    Precompiled,
    Replace,
    Prepend,
    ByteLevel,
)
