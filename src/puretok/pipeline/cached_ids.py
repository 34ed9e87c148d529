"""The ids that `Stages` gives, with Python running once per new chunk, not per character.

The pre-tokenizer says where a text can be cut without changing its words (`PreTokenizer._cut`),
and the normalizer whether it can run on those chunks too (`Normalizer._cuts_before`). Where
neither can, the whole text is one chunk, and only the cache of words helps.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from puretok.common.memo import TextMemo, flatten
from puretok.pipeline.added_tokens import TokenFinder
from puretok.pipeline.stages import Stages
from puretok.text.alignment import Aligned
from puretok.text.cuts import Cut, CutMemo

T = TypeVar("T")

# Cutting before letters and digits too would make many more chunks, and few more of them alike.
_FINE_MARKS = " \n!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
_SHORT_TEXT = 200
_ANYWHERE = Cut(frozenset(), True)


def find_cuts(stages: Stages) -> dict[str, Cut]:
    """Where normalized text can be cut, by the character after the cut. The best is first."""
    if stages.pre_tokenizer is None or not stages.is_repeatable():
        return {}
    marks = _FINE_MARKS
    if stages.normalizer is not None:  # Whatever a space becomes is the likeliest candidate.
        marks = stages.normalizer._apply_text("a b")[-2:-1].strip("\0") + marks
    cuts = {mark: stages.pre_tokenizer._cut(mark) for mark in marks}
    return {mark: cut for mark, cut in cuts.items() if cut is not None and cut.splits}


def _is_long_and_mostly_ascii(text: str) -> bool:
    size = len(text)
    return size > _SHORT_TEXT and (text.isascii() or len(text.encode()) < size + size // 16)


def _word_by_word(
    stages: Stages,
    per_word: Mapping[str, Sequence[T]],
    normalize: Callable[[str], str] | None = None,
) -> Callable[[str], Sequence[T]]:
    """What runs on each new chunk. It is a closure because attributes would cost a tenth more."""
    split = None if stages.pre_tokenizer is None else stages.pre_tokenizer._words_function()

    def compute(text: str) -> Sequence[T]:
        if normalize is not None:
            text = normalize(text)
        if not text:
            return ()
        if split is None:
            return per_word[text]
        words = split(text)
        if len(words) == 1:
            return per_word[words[0]]
        result: list[T] = []
        for word in words:
            result += per_word[word]
        return tuple(result)

    return compute


class CachedWords(Generic[T]):
    """Strings together what `per_word` has for each word, and `per_added` for each added token."""

    def __init__(
        self,
        stages: Stages,
        per_word: Mapping[str, Sequence[T]],
        per_added: Callable[[int, str], T],
    ) -> None:
        self._stages = stages
        self._per_word = per_word
        self._per_added = per_added
        pre_tokenizer, normalizer = stages.pre_tokenizer, stages.normalizer
        self._normalize = None if normalizer is None else normalizer._text_function()
        self._in_original = stages.added.in_original
        self._in_normalized = stages.added.in_normalized
        self._needs_alignment = not stages.is_repeatable() or (
            pre_tokenizer is not None and pre_tokenizer._minds_the_start()
        )
        cuts = find_cuts(stages)
        if " " in (early_cuts := self._before_normalizing(cuts)):
            cuts = early_cuts
            self._compute = _word_by_word(stages, per_word, self._normalize)
            self._normalize = None
        else:
            self._compute = _word_by_word(stages, per_word)
        self._fine_chunks = self._fine_memo(cuts)
        listed = ((mark, cut.unsafe) for mark, cut in cuts.items() if not cut.unlisted)
        self._chunks = next((CutMemo(self._compute, *each) for each in listed), None)

    def _before_normalizing(self, cuts: dict[str, Cut]) -> dict[str, Cut]:
        """The cuts that can be made in the original text, so that a hit is not even normalized."""
        normalizer = self._stages.normalizer
        if normalizer is None or self._in_normalized is not None or self._needs_alignment:
            return {}
        return {
            mark: cut
            for mark, cut in cuts.items()
            if mark.isascii() and cut == _ANYWHERE and normalizer._cuts_before(mark)
        }

    def _fine_memo(self, cuts: dict[str, Cut]) -> Callable[[str], list[T]] | None:
        if len(cuts) <= 2 or not "".join(cuts).isascii():
            return None
        from puretok.text.fine_cuts import FineCutMemo, TooManyRules

        if " " in cuts:  # An indentation is better left as one chunk.
            cuts = cuts | {" ": cuts[" "]._replace(unsafe=cuts[" "].unsafe | {" "})}
        try:
            return FineCutMemo(self._compute, cuts)
        except TooManyRules:
            return None

    def __call__(self, text: str, split_specials: bool = False) -> list[T]:
        if self._needs_alignment:
            return self._of_aligned(text, split_specials)
        return self._around(self._in_original, text, split_specials, self._of_segment)

    def _around(
        self,
        finder: TokenFinder | None,
        text: str,
        split_specials: bool,
        between: Callable[[str, bool], list[T]],
    ) -> list[T]:
        stretches = finder and finder.split(text, split_specials)
        if not stretches or (len(stretches) == 1 and stretches[0][2] is None):
            return between(text, split_specials)
        result: list[T] = []
        for start, stop, number in stretches:
            if number is None:
                result += between(text[start:stop], split_specials)
            else:
                result.append(self._per_added(number, text[start:stop]))
        return result

    def _of_segment(self, text: str, split_specials: bool) -> list[T]:
        if self._normalize is not None:
            text = self._normalize(text)
        return self._around(self._in_normalized, text, split_specials, self._of_plain)

    def _of_plain(self, text: str, _split_specials: bool = False) -> list[T]:
        # Fine cuts fall between ASCII characters, and in a short text cost more than they save.
        if self._fine_chunks and (self._chunks is None or _is_long_and_mostly_ascii(text)):
            return self._fine_chunks(text)
        return list(self._compute(text)) if self._chunks is None else self._chunks(text)

    def _of_aligned(self, text: str, split_specials: bool) -> list[T]:
        segments = self._stages.segments(text, split_specials)
        if not self._stages.is_repeatable():
            return self._of_pieces(segments)
        result: list[T] = []
        for segment in segments:
            size = self._uncacheable_size(segment)
            if size:
                result += self._of_pieces(
                    [segment if size == len(segment.text) else segment.slice(0, size)]
                )
            result += self._of_plain(segment.text[size:])
        return result

    def _uncacheable_size(self, segment: Aligned) -> int:
        """How far the chunks that hold input offset 0 reach, or the added token."""
        if segment.tokens is None and segment.start > 0:
            return 0
        if segment.tokens is not None or self._chunks is None:
            return len(segment.text)
        return self._chunks.next_cut(segment.text, max(bisect_left(segment.spans, 2), 1))

    def _of_pieces(self, segments: list[Aligned]) -> list[T]:
        return flatten(
            self._per_word[piece.text]
            if piece.tokens is None
            else [self._per_added(number, piece.text) for number in piece.tokens.ids]
            for piece in self._stages.words(segments)
        )


def word_splitter(stages: Stages) -> Callable[[str], list[str]]:
    """The words that the model would be given, and the added tokens."""
    return CachedWords(stages, TextMemo(lambda word: (word,)), lambda _, text: text)
