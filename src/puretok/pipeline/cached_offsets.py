"""The tokens and offsets that `Stages` gives, without an aligned piece for every word.

A segment is split into plain strings, and its tokens are placed in one of two ways. Both find
positions in the segment, which its spans then turn into offsets in the original.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, chain, count, repeat
from operator import sub

from puretok.alignment import Aligned, Span, count_characters
from puretok.byte_alphabet import from_symbols
from puretok.cutting import flatten
from puretok.memo import Memo, TextMemo
from puretok.models import Model
from puretok.pipeline.stages import Located, Stages
from puretok.pre_tokenizers.base import Phases
from puretok.pre_tokenizers.byte_level import ByteSymbols

# The fields of `Located` for one word, as plain tuples, which the garbage collector stops visiting.
_Layout = tuple[Sequence[int], Sequence[str], Sequence[Span], Sequence[int], int]

_NOT_UTF8 = b"\xff\xff"


class _Tiling:
    """Places tokens by their own lengths. That is exact when, end to end, they spell the text."""

    def __init__(
        self, model: Model, spelling: Callable[[int], str | bytes | None], byte_level: bool
    ) -> None:
        def bytes_of(number: int) -> bytes:
            spelt = spelling(number)
            if isinstance(spelt, str):
                return (from_symbols(spelt) if byte_level else spelt.encode()) or _NOT_UTF8
            return _NOT_UTF8 if spelt is None or byte_level else spelt

        data = Memo(bytes_of)
        self._tokens = model._vocabulary.tokens.__getitem__
        self._bytes = data.__getitem__
        self._characters_begun = Memo[int, int](lambda n: count_characters(data[n])).__getitem__
        self._is_midway = Memo[int, int](lambda n: 1 - count_characters(data[n][:1])).__getitem__

    def place(self, segment: Aligned, words: list[Sequence[int]], located: Located) -> bool:
        ids = flatten(words)
        if b"".join(map(self._bytes, ids)) != segment.text.encode():
            return False
        first = segment.start if segment.is_unmoved() else 0
        ends = list(accumulate(map(self._characters_begun, ids), initial=first))
        starts = ends if segment.text.isascii() else map(sub, ends, map(self._is_midway, ids))
        located.offsets += _in_original(segment, zip(starts, ends[1:], strict=False))
        located.ids += ids
        located.tokens += map(self._tokens, ids)
        word_numbers = map(repeat, count(located.word_count), map(len, words))
        located.word_ids += chain.from_iterable(word_numbers)
        located.word_count += len(words)
        return True


class CachedOffsets:
    """`word_ids_of` takes a word of the splitter, if nothing but byte symbols come after it."""

    def __init__(self, stages: Stages, word_ids_of: Callable[[str], Sequence[int]]) -> None:
        self._stages = stages
        self._before, splitter, after = (
            stages.pre_tokenizer._phases() if stages.pre_tokenizer else Phases()
        )
        self._split = splitter and splitter._words_function()
        self._after = stages._replace(pre_tokenizer=after)
        self._declines = (
            not stages.is_repeatable()
            or not stages.model._stays_inside_words()
            or (after is not None and after._minds_the_start())
        )
        self._word_ids_of = word_ids_of
        self._layouts = TextMemo(self._lay_out)
        self._tiling = None
        if after is None or isinstance(after, ByteSymbols):
            spelling = stages.model._spelling()
            self._tiling = spelling and _Tiling(stages.model, spelling, after is not None)

    def __call__(self, text: str, skip_specials: bool = False) -> Located:
        if self._declines:
            return self._stages.tokenize(text, skip_specials)
        located = Located()
        for segment in self._stages.segments(text, skip_specials):
            if segment.tokens is not None:
                located.add_word(segment, segment.tokens)
                continue
            if self._before is not None:
                [segment] = self._before._split(segment)
            words = self._split(segment.text) if self._split else [segment.text]
            if not self._tiling or not self._tiling.place(
                segment, list(map(self._word_ids_of, words)), located
            ):
                self._place_layouts(segment, words, located)
        return located

    def _lay_out(self, word: str) -> _Layout:
        """Pre-tokenizers only copy spans, so a word's layout holds wherever the word stands."""
        found = Located()
        self._after.add_tokens([Aligned.of(word)], found)
        return (
            tuple(found.ids),
            tuple(found.tokens),
            tuple(found.offsets),
            tuple(found.word_ids),
            found.word_count,
        )

    def _place_layouts(self, segment: Aligned, words: list[str], located: Located) -> None:
        find, layouts = segment.text.find, self._layouts
        ids, tokens, word_ids = located.ids, located.tokens, located.word_ids
        first = segment.start if segment.is_unmoved() else 0
        word_count = located.word_count
        positions = []
        at = 0
        for word in words:
            its_ids, its_tokens, its_offsets, its_words, its_count = layouts[word]
            ids += its_ids
            tokens += its_tokens
            at = find(word, at)
            shift = first + at
            for start, stop in its_offsets:
                positions.append((shift + start, shift + stop))
            for number in its_words:
                word_ids.append(word_count + number)
            word_count += its_count
            at += len(word)
        located.word_count = word_count
        located.offsets += _in_original(segment, positions)


def _in_original(segment: Aligned, positions: Iterable[Span]) -> Iterable[Span]:
    """Positions in an unmoved segment are offsets already, having been counted from its start."""
    if segment.is_unmoved():
        return positions
    spans = segment.spans
    return [(spans[start] >> 1, spans[stop - 1] + 1 >> 1) for start, stop in positions]
