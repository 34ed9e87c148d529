"""A text and where its tokens start, kept in pages so that an edit rewrites only one or two."""

from __future__ import annotations

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

PAGE = 2048


class Page(NamedTuple):
    """Its tokens' starts and word ids, counted from its own first character and word."""

    text: str
    starts: Sequence[int]
    words: Sequence[int]


class Place(NamedTuple):
    """A token's index and its word id, if there is such a token."""

    token: int
    word: int | None


class PagedText:
    def __init__(self, text: str, starts: list[int], words: list[int]) -> None:
        self.size = 0
        self._pages: list[Page] = []
        # For each page: its characters, its tokens, and how far the next page's words are ahead.
        self._sizes: list[int] = []
        self._counts: list[int] = []
        self._word_steps: list[int] = []
        self._write(0, 0, text, starts, words, 0)

    def slice(self, start: int, stop: int) -> str:
        first, last, origin = self._pages_of(start, stop)
        text = "".join([page.text for page in self._pages[first:last]])
        return text[start - origin : stop - origin]

    def first_token_from(self, position: int) -> Place:
        """The first token that starts at `position` or later."""
        at, _, origin = self._pages_of(position, position)
        index = bisect_left(self._pages[at].starts, position - origin)
        token = sum(self._counts[:at]) + index
        while index == self._counts[at]:
            at, index = at + 1, 0
            if at == len(self._pages):
                return Place(token, None)
        return Place(token, sum(self._word_steps[:at]) + self._pages[at].words[index])

    def replace(self, start: int, stop: int, new: Page, word_shift: int) -> None:
        """`new`, which counts from the start of the whole text, takes the place of a stretch."""
        first, last, origin = self._pages_of(start, stop)
        word = first_word = sum(self._word_steps[:first])
        text = ""
        starts: list[int] = []
        words: list[int] = []
        for page, step in zip(self._pages[first:last], self._word_steps[first:last], strict=True):
            starts += _shifted(page.starts, len(text))
            words += _shifted(page.words, word - first_word)
            text += page.text
            word += step
        start, stop = start - origin, stop - origin
        head, tail = bisect_left(starts, start), bisect_left(starts, stop)
        shift = len(new.text) - (stop - start)
        starts[head:] = [*_shifted(new.starts, -origin), *_shifted(starts[tail:], shift)]
        words[head:] = [*_shifted(new.words, -first_word), *_shifted(words[tail:], word_shift)]
        text = text[:start] + new.text + text[stop:]
        self._write(first, last, text, starts, words, word - first_word + word_shift)

    def _pages_of(self, start: int, stop: int) -> tuple[int, int, int]:
        """The range of pages that hold a stretch, and where the first of them begins."""
        origins = [0, *accumulate(self._sizes[:-1])]
        first = bisect_right(origins, start) - 1
        return first, bisect_right(origins, stop, first), origins[first]

    def _write(
        self, first: int, last: int, text: str, starts: list[int], words: list[int], word_step: int
    ) -> None:
        """Pages the text in place of `first` to `last`. The next page is `word_step` ahead."""
        count = max(len(text) // PAGE, 1)
        pages, steps = [], []
        head = word = 0
        for number in range(count):
            is_last = number == count - 1
            origin = number * PAGE
            end = len(text) if is_last else origin + PAGE
            tail = len(starts) if is_last else bisect_left(starts, end, head)
            its_starts = array("i", _shifted(starts[head:tail], -origin))
            its_words = array("i", _shifted(words[head:tail], -word))
            pages.append(Page(text[origin:end], its_starts, its_words))
            next_word = words[tail] if tail < len(words) else word_step
            steps.append(next_word - word)
            head, word = tail, next_word
        self.size += len(text) - sum(self._sizes[first:last])
        self._pages[first:last] = pages
        self._sizes[first:last] = [len(page.text) for page in pages]
        self._counts[first:last] = [len(page.starts) for page in pages]
        self._word_steps[first:last] = steps


def _shifted(numbers: Sequence[int], shift: int) -> Sequence[int]:
    return [number + shift for number in numbers] if shift else numbers
