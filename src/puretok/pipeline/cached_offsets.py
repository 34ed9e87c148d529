"""The tokens and offsets that `Stages` gives, without an aligned piece for every word.

A segment is split into plain strings, and its tokens are placed in one of two ways. Both find
positions in the segment, which its spans then turn into offsets in the original.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate, chain, count, pairwise, repeat
from operator import sub

from puretok.common.memo import Memo, TextMemo, flatten, look_up
from puretok.models import Model
from puretok.pipeline.added_tokens import AddedVocabulary
from puretok.pipeline.cached_ids import word_splitter
from puretok.pipeline.stages import Stages
from puretok.pre_tokenizers import Metaspace
from puretok.pre_tokenizers.base import Phases
from puretok.pre_tokenizers.byte_level import ByteSymbols
from puretok.text.alignment import Aligned, Located, Span, count_characters
from puretok.text.byte_alphabet import from_symbols

# The ids, tokens and offsets of one word, and its words' numbers and count if it is several.
_Layout = tuple[Sequence[int], Sequence[str], Sequence[Span], tuple[Sequence[int], int] | None]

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

        self._tokens = model._vocabulary.tokens
        self._bytes = data = Memo(bytes_of)
        self._characters_begun = Memo[int, int](lambda n: count_characters(data[n]))
        self._is_midway = Memo[int, int](lambda n: 1 - count_characters(data[n][:1]))

    def place(self, segment: Aligned, ids: list[int], located: Located) -> bool:
        """Adds all but the word ids, if the tokens spell the text."""
        if b"".join(look_up(self._bytes, ids)) != segment.text.encode():
            return False
        first = segment.start if segment.is_unmoved() else 0
        ends = list(accumulate(look_up(self._characters_begun, ids), initial=first))
        starts = ends if segment.text.isascii() else map(sub, ends, look_up(self._is_midway, ids))
        located.offsets += _in_original(segment, zip(starts, ends[1:], strict=False))
        located.ids += ids
        located.tokens += look_up(self._tokens, ids)
        return True


class CachedOffsets:
    """`word_ids_of` takes a word of the splitter, if nothing but byte symbols come after it."""

    def __init__(self, stages: Stages, word_ids_of: Mapping[str, Sequence[int]]) -> None:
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
        if self._tiling and splitter:  # It is likely a pattern, which is slow enough to cache.
            self._split = word_splitter(Stages(AddedVocabulary(), None, splitter, stages.model))

    def __call__(self, text: str, split_specials: bool, ids: list[int] | None = None) -> Located:
        """Given the text's `ids`, it leaves out the word ids where that saves splitting it."""
        if self._declines:
            return self._stages.tokenize(text, split_specials)
        located = Located()
        segments = self._stages.segments(text, split_specials)
        for segment in segments:
            if segment.tokens is not None:
                located.add_word(segment, segment.tokens)
                continue
            if self._before is not None:
                [segment] = self._before._split(segment)
            if self._tiling is None:
                self._place_layouts(segment, located)
            elif not (ids and len(segments) == 1 and self._tiling.place(segment, ids, located)):
                self._place_words(segment, self._tiling, located)
        return located

    def _words(self, segment: Aligned) -> list[str]:
        return self._split(segment.text) if self._split else [segment.text]

    def _place_words(self, segment: Aligned, tiling: _Tiling, located: Located) -> None:
        words = look_up(self._word_ids_of, self._words(segment))
        if tiling.place(segment, flatten(words), located):
            word_numbers = map(repeat, count(located.word_count), map(len, words))
            located.word_ids += chain.from_iterable(word_numbers)
            located.word_count += len(words)
        else:
            self._place_layouts(segment, located)

    def _place_layouts(self, segment: Aligned, located: Located) -> None:
        find, words = segment.text.find, self._words(segment)
        ids, tokens, word_ids = located.ids, located.tokens, located.word_ids
        first = segment.start if segment.is_unmoved() else 0
        word_count = located.word_count
        positions = []
        at = 0
        for word, layout in zip(words, look_up(self._layouts, words), strict=True):
            its_ids, its_tokens, its_offsets, several = layout
            ids += its_ids
            tokens += its_tokens
            at = find(word, at)
            shift = first + at
            at += len(word)
            for start, stop in its_offsets:
                positions.append((shift + start, shift + stop))
                word_ids.append(word_count)
            if several is None:
                word_count += 1
            else:
                numbers, its_count = several
                word_ids[len(word_ids) - len(numbers) :] = [word_count + each for each in numbers]
                word_count += its_count
        located.word_count = word_count
        located.offsets += _in_original(segment, positions)

    def _lay_out(self, word: str) -> _Layout:
        """Pre-tokenizers only copy spans, so a word's layout holds wherever the word stands."""
        after, model = self._after.pre_tokenizer, self._stages.model
        if after is None or isinstance(after, Metaspace):
            marked, *others = after._words(word) if after else [word]
            if not others and (
                measured := model._measure(marked, ids := self._word_ids_of[marked])
            ):
                tokens, ends = measured
                if len(marked) == len(word):
                    return ids, tokens, tuple(pairwise((0, *ends))), None
                # A mark was put in front, and shares the first character's span.
                offsets = []
                start = 0
                for end in ends:
                    offsets.append((start, end - 1 or 1))
                    start = end - 1
                return ids, tokens, tuple(offsets), None
        found = Located()
        self._after.add_tokens([Aligned.of(word)], found)
        several = None if found.word_count == 1 else (tuple(found.word_ids), found.word_count)
        return tuple(found.ids), tuple(found.tokens), tuple(found.offsets), several


def _in_original(segment: Aligned, positions: Iterable[Span]) -> Iterable[Span]:
    """Positions in an unmoved segment are offsets already, having been counted from its start."""
    if segment.is_unmoved():
        return positions
    spans = segment.spans
    return [(spans[start] >> 1, spans[stop - 1] + 1 >> 1) for start, stop in positions]
