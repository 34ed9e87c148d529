"""SentencePiece's way of keeping spaces."""

from __future__ import annotations

from puretok.component.metaspace import MetaspaceSettings
from puretok.pre_tokenizers.base import Phases, PreTokenizer
from puretok.pre_tokenizers.whitespace import DropsWhiteSpace
from puretok.text.alignment import Aligned
from puretok.text.cuts import Cut, Sides


def _cut_before(mark: str, text: str) -> list[str]:
    if text.rfind(mark) <= 0:
        return [text]
    head, *rest = text.split(mark)
    words = [mark + word for word in rest]
    return [head, *words] if head else words


class _BeforeMarks(PreTokenizer):
    def __init__(self, mark: str) -> None:
        self._mark = mark

    def _words(self, text: str) -> list[str]:
        return _cut_before(self._mark, text)


def mark_before_words(phases: Phases) -> str | None:
    """What is put before each word, if that is all that follows a split at whitespace.

    This holds for a text that lacks the mark.
    """
    before, splitter, after = phases
    if before is not None or not isinstance(splitter, DropsWhiteSpace):
        return None
    if isinstance(after, Metaspace) and after.prepend_scheme == "always":
        return after.replacement
    return "" if after is None else None


class Metaspace(MetaspaceSettings, PreTokenizer):
    """Writes spaces as `replacement` and, if `split`, begins a word at each.

    `prepend_scheme` says which pieces are made to begin with one: `always` all of them, `first`
    only those at offset 0 of the input, or `never`.
    """

    def _words(self, text: str) -> list[str]:
        mark = self.replacement
        text = text.replace(" ", mark)
        if self.prepend_scheme == "always" and text[0] != mark:
            if mark not in text:
                return [mark + text]
            text = mark + text
        return _cut_before(mark, text) if self.split else [text]

    def _split(self, piece: Aligned) -> list[Aligned]:
        mark = self.replacement
        piece = piece.rewritten(piece.text.replace(" ", mark))
        prepends = self.prepend_scheme == "always" or (self._minds_the_start() and piece.start == 0)
        if prepends and piece.text[0] != mark:
            piece = piece.prepended(mark)
        return piece.sliced_into(_cut_before(mark, piece.text)) if self.split else [piece]

    def _phases(self) -> Phases:
        marking = Metaspace(self.replacement, self.prepend_scheme, split=False)
        return Phases(marking, _BeforeMarks(self.replacement) if self.split else None)

    def _cut(self, mark: str) -> Cut | None:
        return Cut(frozenset(), True) if self.split and mark in (" ", self.replacement) else None

    def _border(self, before: str, after: str) -> Sides | bool:
        mark = self.replacement
        before, after = before.replace(" ", mark), after.replace(" ", mark)
        return (self.split and after == mark) or (before, after)

    def _minds_the_start(self) -> bool:
        return self.prepend_scheme == "first"
