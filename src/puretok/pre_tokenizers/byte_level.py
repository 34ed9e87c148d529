"""GPT-2's pre-tokenizer."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import Any

from puretok.common import checks
from puretok.component.base import Setting
from puretok.component.patterns import Regex
from puretok.pre_tokenizers.base import Phases, PreTokenizer, Sequence
from puretok.pre_tokenizers.split import Split
from puretok.text.alignment import Aligned
from puretok.text.byte_alphabet import SYMBOLS, to_symbols
from puretok.text.cuts import Cut, Sides

_WORDS = r"'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+"


class _PrefixSpace(PreTokenizer):
    def _words(self, text: str) -> list[str]:
        return [text if text[0] == " " else " " + text]

    def _split(self, piece: Aligned) -> list[Aligned]:
        return [piece if piece.text[0] == " " else piece.prepended(" ")]

    def _cut(self, mark: str) -> Cut | None:
        return Cut(frozenset(), False) if mark == " " else None

    def _border(self, before: str, after: str) -> Sides | bool:
        return before, after


class ByteSymbols(PreTokenizer):
    def _words(self, text: str) -> list[str]:
        return [to_symbols(text)]

    def _split(self, piece: Aligned) -> list[Aligned]:
        return [piece.as_byte_symbols()]


class ByteLevel(PreTokenizer):
    """Splits by GPT-2's pattern (if `use_regex`), then writes each byte as a printable symbol.

    `trim_offsets` is kept for the file's sake: trimming is the post-processor's job.
    """

    add_prefix_space = Setting(checks.boolean)
    trim_offsets = Setting(checks.boolean, default=True)
    use_regex = Setting(checks.boolean, default=True)

    def __init__(
        self,
        add_prefix_space: bool = True,
        trim_offsets: bool = True,
        use_regex: bool = True,
        **_ignored: Any,
    ) -> None:
        self.add_prefix_space = add_prefix_space
        self.trim_offsets = trim_offsets
        self.use_regex = use_regex

    @staticmethod
    def alphabet() -> list[str]:
        """The 256 symbols, in the order of the bytes they stand for."""
        return list(SYMBOLS)

    def _phases(self) -> Phases:
        splitter = Split(Regex(_WORDS), "isolated") if self.use_regex else None
        return Phases(_PrefixSpace() if self.add_prefix_space else None, splitter, ByteSymbols())

    @cached_property
    def _in_steps(self) -> Sequence:
        return Sequence(step for step in self._phases() if step is not None)

    def _words(self, text: str) -> list[str]:
        return self._in_steps._words(text)

    def _words_function(self) -> Callable[[str], list[str]]:
        return self._in_steps._words_function()

    def _split(self, piece: Aligned) -> list[Aligned]:
        return self._in_steps._split(piece)

    def _cut(self, mark: str) -> Cut | None:
        return self._in_steps._cut(mark)

    def _border(self, before: str, after: str) -> Sides | bool:
        return self._in_steps._border(before, after)
