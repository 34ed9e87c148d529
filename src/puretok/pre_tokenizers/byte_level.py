"""GPT-2's pre-tokenizer."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any

from puretok import checks
from puretok.alignment import Aligned
from puretok.byte_alphabet import SYMBOLS, to_symbols
from puretok.component import Setting
from puretok.patterns import Cut, compiled
from puretok.pre_tokenizers.base import PreTokenizer

if TYPE_CHECKING:
    from puretok.scanner import Scanner

_WORDS = r"'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+"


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

    @cached_property
    def _scanner(self) -> Scanner:
        return compiled(_WORDS)

    def _words(self, text: str) -> list[str]:
        if self.add_prefix_space and text[0] != " ":
            text = " " + text
        if not self.use_regex:
            return [to_symbols(text)]
        return list(map(to_symbols, self._scanner.pieces(text)))

    def _split(self, piece: Aligned) -> list[Aligned]:
        if self.add_prefix_space and piece.text[0] != " ":
            piece = piece.prepended(" ")
        parts = piece.sliced_into(self._scanner.pieces(piece.text)) if self.use_regex else [piece]
        return [part.as_byte_symbols() for part in parts]

    def _cut(self, mark: str) -> Cut | None:
        # A chunk that begins with a space is never given a prefix space.
        seam = self._scanner.seam(mark) if self.use_regex and mark == " " else None
        return Cut(seam.unsafe, True) if seam and seam.starts_match else None
