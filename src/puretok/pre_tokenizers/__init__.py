"""Pre-tokenizers split the text into the words that a model then tokenizes one by one."""

from puretok.component.base import Registry
from puretok.pre_tokenizers.base import PreTokenizer, Sequence
from puretok.pre_tokenizers.byte_level import ByteLevel
from puretok.pre_tokenizers.fixed_length import FixedLength
from puretok.pre_tokenizers.metaspace import Metaspace
from puretok.pre_tokenizers.split import CharDelimiterSplit, Digits, Punctuation, Split
from puretok.pre_tokenizers.unicode_scripts import UnicodeScripts
from puretok.pre_tokenizers.whitespace import BertPreTokenizer, Whitespace, WhitespaceSplit

__all__ = [
    "BertPreTokenizer",
    "ByteLevel",
    "CharDelimiterSplit",
    "Digits",
    "FixedLength",
    "Metaspace",
    "PreTokenizer",
    "Punctuation",
    "Sequence",
    "Split",
    "UnicodeScripts",
    "Whitespace",
    "WhitespaceSplit",
]

_REGISTRY = Registry[PreTokenizer](
    "pre-tokenizer",
    BertPreTokenizer,
    ByteLevel,
    CharDelimiterSplit,
    Metaspace,
    Whitespace,
    Sequence,
    Split,
    Punctuation,
    WhitespaceSplit,
    Digits,
    UnicodeScripts,
    FixedLength,
)
