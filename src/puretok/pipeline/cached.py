"""The same tokens as `Stages` gives, with Python running once per new chunk, not per character.

The pre-tokenizer says where a text can be cut without changing its words (`PreTokenizer._cut`),
and the normalizer whether it can run on those chunks too (`Normalizer._cuts_at_spaces`). Where
neither can, the whole text is one chunk, and only the model's cache of words helps.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Generic, NamedTuple, TypeVar

from puretok.alignment import Aligned, Span
from puretok.cutting import ChunkMemo, flatten
from puretok.pipeline.stages import Located, Stages
from puretok.token_finder import TokenFinder

T = TypeVar("T")


def _find_cut(stages: Stages) -> tuple[str, frozenset[str]] | None:
    """The character that normalized text can be cut before, and those it must not follow."""
    if stages.pre_tokenizer is None or not stages.is_repeatable():
        return None
    marks = " "
    if stages.normalizer is not None:  # Whatever a space becomes is the likeliest candidate.
        marks = stages.normalizer._apply_text("a b")[-2:-1].strip("\0") + marks
    for mark in marks:
        cut = stages.pre_tokenizer._cut(mark)
        if cut is not None and cut.splits:
            return mark, cut.unsafe
    return None


def _part_head(segment: Aligned, chunks: ChunkMemo[T] | None) -> tuple[list[Aligned], int]:
    """The chunks that hold input offset 0, which no cache may answer, and their length."""
    if segment.start > 0:
        return [], 0
    size = len(segment.text)
    if chunks is not None:
        size = chunks.next_cut(segment.text, max(bisect_left(segment.spans, 2), 1))
    return [segment.slice(0, size)], size


class CachedWords(Generic[T]):
    """Strings together what `per_word` makes of each word, and `per_added` of each added token."""

    def __init__(
        self,
        stages: Stages,
        per_word: Callable[[str], Sequence[T]],
        per_added: Callable[[int, str], T],
    ) -> None:
        self._stages = stages
        self._per_word = per_word
        self._per_added = per_added
        pre_tokenizer, normalizer = stages.pre_tokenizer, stages.normalizer
        self._words = None if pre_tokenizer is None else pre_tokenizer._words
        self._normalize = None if normalizer is None else normalizer._apply_text
        self._in_original = stages.added.in_original
        self._in_normalized = stages.added.in_normalized
        self._needs_alignment = not stages.is_repeatable() or (
            pre_tokenizer is not None and pre_tokenizer._minds_the_start()
        )
        cut = _find_cut(stages)
        compute = self._compute
        if (
            cut == (" ", frozenset())
            and normalizer is not None
            and normalizer._cuts_at_spaces()
            and self._in_normalized is None
            and not self._needs_alignment
        ):
            self._normalize = None

            def compute(text: str) -> Sequence[T]:
                return self._compute(normalizer._apply_text(text))

        self._chunks = None if cut is None else ChunkMemo(compute, *cut)

    def __call__(self, text: str, skip_specials: bool = False) -> list[T]:
        if self._needs_alignment:
            return self._of_aligned(text, skip_specials)
        return self._around(self._in_original, text, skip_specials, self._of_segment)

    def _around(
        self,
        finder: TokenFinder | None,
        text: str,
        skip_specials: bool,
        between: Callable[[str, bool], list[T]],
    ) -> list[T]:
        if finder is None:
            return between(text, skip_specials)
        stretches = finder.split(text, skip_specials)
        if len(stretches) == 1 and stretches[0][2] is None:
            return between(text, skip_specials)
        result: list[T] = []
        for start, stop, number in stretches:
            if number is None:
                result += between(text[start:stop], skip_specials)
            else:
                result.append(self._per_added(number, text[start:stop]))
        return result

    def _of_segment(self, text: str, skip_specials: bool) -> list[T]:
        if self._normalize is not None:
            text = self._normalize(text)
        return self._around(self._in_normalized, text, skip_specials, self._of_plain)

    def _of_plain(self, text: str, _skip_specials: bool = False) -> list[T]:
        return list(self._compute(text)) if self._chunks is None else flatten(self._chunks(text))

    def _compute(self, text: str) -> Sequence[T]:
        if not text:
            return ()
        if self._words is None:
            return self._per_word(text)
        words = self._words(text)
        return self._per_word(words[0]) if len(words) == 1 else flatten(map(self._per_word, words))

    def _of_aligned(self, text: str, skip_specials: bool) -> list[T]:
        segments = self._stages.segments(text, skip_specials)
        if not self._stages.is_repeatable():
            return self._of_pieces(segments)
        result: list[T] = []
        for segment in segments:
            if segment.tokens is not None:
                result += self._of_pieces([segment])
            else:
                head, size = _part_head(segment, self._chunks)
                result += self._of_pieces(head)
                result += self._of_plain(segment.text[size:])
        return result

    def _of_pieces(self, segments: list[Aligned]) -> list[T]:
        return flatten(
            self._per_word(piece.text)
            if piece.tokens is None
            else [self._per_added(number, piece.text) for number in piece.tokens.ids]
            for piece in self._stages.words(segments)
        )


class _Layout(NamedTuple):
    """A chunk's tokens. Offsets count its normalized characters, from 1."""

    size: int
    ids: tuple[int, ...]
    tokens: tuple[str, ...]
    offsets: tuple[Span, ...]
    word_ids: tuple[int, ...]
    word_count: int


class CachedOffsets:
    """A pre-tokenizer only copies spans, so a chunk's layout holds wherever the chunk stands."""

    def __init__(self, stages: Stages) -> None:
        self._stages = stages
        cut = _find_cut(stages) if stages.model._stays_inside_words() else None
        self._chunks = None if cut is None else ChunkMemo(self._lay_out, *cut)
        self._minds_the_start = (
            stages.pre_tokenizer is not None and stages.pre_tokenizer._minds_the_start()
        )

    def __call__(self, text: str, skip_specials: bool = False) -> Located:
        stages, chunks = self._stages, self._chunks
        if chunks is None:
            return stages.tokenize(text, skip_specials)
        located = Located()
        for segment in stages.segments(text, skip_specials):
            if segment.tokens is not None:
                stages.add_tokens([segment], located)
                continue
            head, size = _part_head(segment, chunks) if self._minds_the_start else ([], 0)
            stages.add_tokens(head, located)
            self._place(list(chunks(segment.text[size:])), segment, size, located)
        return located

    def _lay_out(self, chunk: str) -> _Layout:
        size = len(chunk)
        found = Located()
        if chunk:
            # Counting from 1 keeps the chunk from being taken for the start of the input.
            piece = Aligned(chunk, range(3, 2 * size + 2, 2), "", 1, size + 1)
            self._stages.add_tokens([piece], found)
        return _Layout(
            size,
            tuple(found.ids),
            tuple(found.tokens),
            tuple(found.offsets),
            tuple(found.word_ids),
            found.word_count,
        )

    @staticmethod
    def _place(layouts: list[_Layout], segment: Aligned, skipped: int, located: Located) -> None:
        if not layouts:
            return
        sizes, ids, tokens, offsets, word_ids, word_counts = zip(*layouts, strict=True)
        located.ids += flatten(ids)
        located.tokens += flatten(tokens)
        firsts = accumulate(word_counts, initial=located.word_count)
        located.word_ids += [
            first + word for words, first in zip(word_ids, firsts, strict=False) for word in words
        ]
        located.word_count += sum(word_counts)
        if segment.is_unmoved():
            shifts = accumulate(sizes, initial=segment.start + skipped - 1)
            located.offsets += [
                (shift + start, shift + stop)
                for pairs, shift in zip(offsets, shifts, strict=False)
                for start, stop in pairs
            ]
        else:
            spans = segment.spans
            shifts = accumulate(sizes, initial=skipped - 1)
            located.offsets += [
                (spans[shift + start] >> 1, spans[shift + stop - 1] + 1 >> 1)
                for pairs, shift in zip(offsets, shifts, strict=False)
                for start, stop in pairs
            ]
