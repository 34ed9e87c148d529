"""The interface of a pre-tokenizer, and `Sequence`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from puretok import checks
from puretok.alignment import Aligned, Span
from puretok.component import Chain, Component
from puretok.cutting import flatten
from puretok.patterns import Cut

if TYPE_CHECKING:
    from puretok.compat.pre_tokenized_string import PreTokenizedString


class PreTokenizer(Component):
    """The base class of pre-tokenizers. No piece or word, given or returned, is empty."""

    def pre_tokenize_str(self, sequence: str) -> list[tuple[str, Span]]:
        """`Whitespace().pre_tokenize_str("Hi!")` is `[("Hi", (0, 2)), ("!", (2, 3))]`."""
        whole = [Aligned.of(sequence)] if checks.string(sequence, "sequence") else []
        return [(piece.text, (piece.start, piece.end)) for piece in self._split_all(whole)]

    def pre_tokenize(self, pretok: PreTokenizedString) -> None:
        """Split a `PreTokenizedString` in place."""
        pretok._update(self._split_all)

    @staticmethod
    def custom(pretok: Any) -> PreTokenizer:
        """Wrap an object that has a method `pre_tokenize(pretok: PreTokenizedString)`."""
        from puretok.compat.custom import CustomPreTokenizer

        return CustomPreTokenizer(pretok)

    def _words(self, text: str) -> list[str]:
        """The texts of `_split`, for a piece that is not at the start of the input."""
        raise NotImplementedError

    def _split(self, piece: Aligned) -> list[Aligned]:
        return piece.sliced_into(self._words(piece.text))

    def _split_all(self, pieces: list[Aligned]) -> list[Aligned]:
        return flatten(self._split(piece) if piece.tokens is None else [piece] for piece in pieces)

    def _cut(self, mark: str) -> Cut | None:
        """When text can be cut before `mark`; None if that is not known to be safe."""
        return None

    def _minds_the_start(self) -> bool:
        """Whether a piece at offset 0 of the input is treated differently from others."""
        return False


class Sequence(Chain[PreTokenizer], PreTokenizer):
    """Runs pre-tokenizers one after another, each on the words of the one before."""

    _steps_key = "pretokenizers"
    _step_type = PreTokenizer
    _flattens = True

    def __init__(self, pretokenizers: Iterable[PreTokenizer]) -> None:
        self._set_steps(pretokenizers)

    def _words(self, text: str) -> list[str]:
        words = [text]
        for step in self._steps:
            words = step._words(words[0]) if len(words) == 1 else flatten(map(step._words, words))
        return words

    def _split(self, piece: Aligned) -> list[Aligned]:
        return self._split_all([piece])

    def _split_all(self, pieces: list[Aligned]) -> list[Aligned]:
        for step in self._steps:
            pieces = step._split_all(pieces)
        return pieces

    def _cut(self, mark: str) -> Cut | None:
        unsafe: frozenset[str] = frozenset()
        for step in self._steps:
            cut = step._cut(mark)
            if cut is None:
                return None
            unsafe |= cut.unsafe
            if cut.splits:  # Later steps never see both sides at once.
                return Cut(unsafe, True)
        return Cut(unsafe, False)

    def _minds_the_start(self) -> bool:
        return any(step._minds_the_start() for step in self._steps)
