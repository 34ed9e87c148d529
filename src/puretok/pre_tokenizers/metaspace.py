"""SentencePiece's way of keeping spaces."""

from __future__ import annotations

from puretok.alignment import Aligned
from puretok.metaspace import MetaspaceSettings
from puretok.patterns import Cut
from puretok.pre_tokenizers.base import PreTokenizer


class Metaspace(MetaspaceSettings, PreTokenizer):
    """Writes spaces as `replacement` and, if `split`, begins a word at each.

    `prepend_scheme` says which pieces are made to begin with one: `always` all of them, `first`
    only those at offset 0 of the input, or `never`.
    """

    def _words(self, text: str) -> list[str]:
        mark = self.replacement
        text = text.replace(" ", mark)
        if self.prepend_scheme == "always" and text[0] != mark:
            text = mark + text
        return self._cut_before_marks(text) if self.split else [text]

    def _split(self, piece: Aligned) -> list[Aligned]:
        mark = self.replacement
        piece = piece.rewritten(piece.text.replace(" ", mark))
        prepends = self.prepend_scheme == "always" or (self._minds_the_start() and piece.start == 0)
        if prepends and piece.text[0] != mark:
            piece = piece.prepended(mark)
        return piece.sliced_into(self._cut_before_marks(piece.text)) if self.split else [piece]

    def _cut_before_marks(self, text: str) -> list[str]:
        mark = self.replacement
        if text.rfind(mark) <= 0:
            return [text]
        head, *rest = text.split(mark)
        words = [mark + word for word in rest]
        return [head, *words] if head else words

    def _cut(self, mark: str) -> Cut | None:
        return Cut(frozenset(), True) if self.split and mark in (" ", self.replacement) else None

    def _minds_the_start(self) -> bool:
        return self.prepend_scheme == "first"
