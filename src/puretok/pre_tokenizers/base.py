"""The interface of a pre-tokenizer, and `Sequence`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from puretok.common import checks
from puretok.common.memo import flatten
from puretok.component.base import Chain, Component
from puretok.text.alignment import Aligned, Span
from puretok.text.cuts import Cut, Sides

if TYPE_CHECKING:
    from puretok.custom.pre_tokenized_string import PreTokenizedString


class Phases(NamedTuple):
    """A pre-tokenizer as up to three in a row, so that the cached paths can treat each apart."""

    before: PreTokenizer | None = None  # Rewrites the text, and never splits it.
    splitter: PreTokenizer | None = None  # Rewrites nothing; what it drops is in no word.
    after: PreTokenizer | None = None  # Does anything, to each word on its own.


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
        from puretok.custom.components import CustomPreTokenizer

        return CustomPreTokenizer(pretok)

    def _words(self, text: str) -> list[str]:
        """The texts of `_split`, for a piece that is not at the start of the input."""
        raise NotImplementedError

    def _split(self, piece: Aligned) -> list[Aligned]:
        return piece.sliced_into(self._words(piece.text))

    def _split_all(self, pieces: list[Aligned]) -> list[Aligned]:
        return flatten(self._split(piece) if piece.tokens is None else [piece] for piece in pieces)

    def _words_function(self) -> Callable[[str], list[str]]:
        """`_words`, or what it would only pass the text on to."""
        return self._words

    def _phases(self) -> Phases:
        return Phases(after=self)

    def _cut(self, mark: str) -> Cut | None:
        """When text can be cut before `mark`; None if that is not known to be safe."""
        return None

    def _border(self, before: str, after: str) -> Sides | bool:
        """What becomes of two neighbours in a piece, whatever else it holds: True if it can be
        cut between them, their new forms if they stay side by side in one word, else False."""
        return _splits(self._cut(after), before)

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
        return self._words_function()(text)

    def _words_function(self) -> Callable[[str], list[str]]:
        splits = [step._words_function() for step in self._steps]

        def in_turn(text: str) -> list[str]:
            words = [text]
            for split in splits:
                words = split(words[0]) if len(words) == 1 else flatten(map(split, words))
            return words

        return splits[0] if len(splits) == 1 else in_turn

    def _phases(self) -> Phases:
        before = None
        splitters: list[PreTokenizer] = []
        rest: list[PreTokenizer] = []
        for at, step in enumerate(self._steps):
            phases = step._phases()
            if phases.before is not None and at > 0:
                rest = list(self._steps[at:])
                break
            before = before or phases.before
            splitters += [phases.splitter] if phases.splitter else []
            if phases.after is not None:
                rest = [phases.after, *self._steps[at + 1 :]]
                break
        return Phases(before, in_sequence(splitters), in_sequence(rest))

    def _split(self, piece: Aligned) -> list[Aligned]:
        return self._split_all([piece])

    def _split_all(self, pieces: list[Aligned]) -> list[Aligned]:
        for step in self._steps:
            pieces = step._split_all(pieces)
        return pieces

    def _cut(self, mark: str) -> Cut | None:
        return _cut_by_all(self._steps, mark)

    def _border(self, before: str, after: str) -> Sides | bool:
        for at, step in enumerate(self._steps):
            border = step._border(before, after)
            if isinstance(border, bool):
                return border or _splits(_cut_by_all(self._steps[at:], after), before)
            before, after = border
        return before, after

    def _minds_the_start(self) -> bool:
        return any(step._minds_the_start() for step in self._steps)


def _cut_by_all(steps: Iterable[PreTokenizer], mark: str) -> Cut | None:
    whole = Cut(frozenset(), False)
    for step in steps:
        cut = step._cut(mark)
        if cut is None:
            return None
        whole = Cut(whole.unsafe | cut.unsafe, cut.splits, whole.unlisted + cut.unlisted)
        if cut.splits:  # Later steps never see both sides at once.
            break
    return whole


def _splits(cut: Cut | None, before: str) -> bool:
    return cut is not None and cut.splits and cut.may_follow(before)


def in_sequence(steps: Iterable[PreTokenizer | None]) -> PreTokenizer | None:
    present = [step for step in steps if step is not None]
    return Sequence(present) if len(present) > 1 else next(iter(present), None)
