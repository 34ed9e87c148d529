"""The enums and type aliases that `tokenizers` exports. A member also works as its string."""

from enum import Enum
from typing import TypeAlias

Offsets: TypeAlias = tuple[int, int]

TextInputSequence: TypeAlias = str
PreTokenizedInputSequence: TypeAlias = list[str] | tuple[str, ...]
InputSequence: TypeAlias = TextInputSequence | PreTokenizedInputSequence

TextEncodeInput: TypeAlias = str | tuple[str, str] | list[str]
PreTokenizedEncodeInput: TypeAlias = (
    PreTokenizedInputSequence
    | tuple[PreTokenizedInputSequence, PreTokenizedInputSequence]
    | list[PreTokenizedInputSequence]
)
EncodeInput: TypeAlias = TextEncodeInput | PreTokenizedEncodeInput


class _Choice(str, Enum):  # noqa: UP042 (StrEnum would print the value, not the name)
    pass


class OffsetReferential(_Choice):
    ORIGINAL = "original"
    NORMALIZED = "normalized"


class OffsetType(_Choice):
    BYTE = "byte"
    CHAR = "char"


class SplitDelimiterBehavior(_Choice):
    REMOVED = "removed"
    ISOLATED = "isolated"
    MERGED_WITH_PREVIOUS = "merged_with_previous"
    MERGED_WITH_NEXT = "merged_with_next"
    CONTIGUOUS = "contiguous"
