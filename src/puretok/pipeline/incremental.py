"""Keeps a text's encoding up to date while it is edited, at a cost that follows the edit.

Only the stretch between two proved cuts around an edit can change (`safe_cuts`). It is encoded with
the few characters beyond each cut, which make the cuts hold in that window too. Whatever the
window's own ends do to its tokens, such as adding a prefix, stays outside the cuts.
"""

from __future__ import annotations

from bisect import bisect_left
from typing import NamedTuple

from puretok.common import checks
from puretok.encoding import Encoding
from puretok.encoding.table import Table
from puretok.errors import ArgumentError
from puretok.pipeline.encoder import Pipeline
from puretok.pipeline.paged_text import Page, PagedText
from puretok.pipeline.safe_cuts import CONTEXT, SafeCuts
from puretok.text.alignment import Span

# A search tries this many places in a row, and then twice as far away, so that it ends quickly.
_TRIES = 48
_PLACEHOLDER = -1


class Patch(NamedTuple):
    """The `removed` tokens from index `start` on give way to new ones.

    The text's later tokens move by `shift` characters and `word_shift` words. The special tokens
    that the post-processor put after them, whose word id is None, stay as they are.
    """

    start: int
    removed: int
    ids: list[int]
    tokens: list[str]
    offsets: list[Span]
    word_ids: list[int]
    shift: int
    word_shift: int


class IncrementalEncoder:
    """One text, empty at first, under a snapshot of a tokenizer. Positions count code points."""

    def __init__(
        self, pipeline: Pipeline, add_special_tokens: bool = True, split_specials: bool = False
    ) -> None:
        self._texts, self._finishing = pipeline.texts, pipeline.finishing
        self._add_special_tokens = add_special_tokens
        self._split_specials = split_specials
        self._cuts = SafeCuts(self._texts.stages)
        self._paged = PagedText("", [], [])
        self._has_cuts = False
        finishing = self._finishing
        frame = finishing.post_process([Table({"ids": [_PLACEHOLDER]})], add_special_tokens)
        ids = frame.columns["ids"]
        is_framed = ids.count(_PLACEHOLDER) == 1 and not (finishing.truncation or finishing.padding)
        self._specials_before = ids.index(_PLACEHOLDER) if is_framed else None
        # Trimming spares a token that has more spaces than the text has characters up to its end.
        # A normalizer can make one, so that near the start a shift may change more than a position.
        stages = self._texts.stages
        vocabulary = stages.model._vocabulary.ids if stages.normalizer else ()
        self._near_start = max(map(len, vocabulary), default=0)

    @property
    def text(self) -> str:
        return self._paged.slice(0, self._paged.size)

    def reset(self, text: str) -> Encoding:
        """Takes a new text, and encodes all of it."""
        table = self._texts.table(checks.string(text, "text"), 0, self._split_specials)
        [finished] = self._finishing.padded(
            [self._finishing.join([table], self._add_special_tokens)]
        )
        self._has_cuts = self._specials_before is not None and self._cuts.hold_in(
            text, self._split_specials
        )
        if self._has_cuts:
            starts = [start for start, _ in table.columns["offsets"]]
            self._paged = PagedText(text, starts, table.columns["word_ids"])
        else:
            self._paged = PagedText(text, [], [])
        return Encoding._of(finished)

    def edit(self, start: int, stop: int, inserted: str) -> Patch | Encoding:
        """Replaces `text[start:stop]`. Gives the whole encoding where no cut helps.

        After an error, the text is as it was.
        """
        size = self._paged.size
        if not checks.natural(start, "start") <= checks.natural(stop, "stop") <= size:
            raise ArgumentError(f"{start} to {stop} is not a stretch of {size} characters of text")
        checks.string(inserted, "inserted")
        if self._has_cuts and (patch := self._patch(start, stop, inserted)):
            return patch
        text = self.text
        return self.reset(text[:start] + inserted + text[stop:])

    def _patch(self, start: int, stop: int, inserted: str) -> Patch | None:
        paged, split_specials = self._paged, self._split_specials
        first = self._cut_before(start)
        last = self._cut_after(max(stop, self._near_start + stop - start))
        if last - first == paged.size:
            return None
        origin = max(first - CONTEXT, 0)
        old_text = paged.slice(origin, last + CONTEXT)
        new_text = old_text[: start - origin] + inserted + old_text[stop - origin :]
        if not self._cuts.hold_in(new_text, split_specials):
            return None
        shift = len(new_text) - len(old_text)
        # A word may give no token, or run across a cut. So words are counted by comparison.
        old, new = (self._texts.located(text, split_specials) for text in (old_text, new_text))
        old_head, old_tail = _between(old.offsets, first - origin, last - origin)
        head, tail = _between(new.offsets, first - origin, last + shift - origin)
        index, word = paged.first_token_from(first)
        if word is None or old_head == old_tail or (index == 0 and head == tail):
            return None
        first_word = word - old.word_ids[old_head]
        word_ids = [first_word + number for number in new.word_ids[head:tail]]
        offsets = [(origin + begin, origin + end) for begin, end in new.offsets[head:tail]]
        ids, tokens = new.ids[head:tail], new.tokens[head:tail]
        word_shift = new.word_count - old.word_count
        stretch = new_text[first - origin : last + shift - origin]
        page = Page(stretch, [begin for begin, _ in offsets], word_ids)
        paged.replace(first, last, page, word_shift)
        offsets = self._post_processed(tokens, offsets, index == 0)
        index += self._specials_before or 0
        return Patch(index, old_tail - old_head, ids, tokens, offsets, word_ids, shift, word_shift)

    def _post_processed(self, tokens: list[str], offsets: list[Span], is_first: bool) -> list[Span]:
        """Trimming treats a text's first token apart, so elsewhere a stand-in goes first."""
        lead = 0 if is_first else 1
        ids = [_PLACEHOLDER] * (lead + len(tokens))
        table = Table.with_masks(
            ids, 0, tokens=["?"] * lead + tokens, offsets=[(0, 1)] * lead + offsets
        )
        finished = self._finishing.post_process([table], self._add_special_tokens)
        skipped = (self._specials_before or 0) + lead
        return list(finished.columns["offsets"][skipped : skipped + len(tokens)])

    def _cut_before(self, position: int) -> int:
        """A cut whose context ends by `position`, or else the start of the text."""
        distance = CONTEXT
        while (nearest := position - distance) >= CONTEXT:
            if found := self._find_cut(range(nearest, max(nearest - _TRIES, CONTEXT - 1), -1)):
                return found
            distance += max(distance, _TRIES)
        return 0

    def _cut_after(self, position: int) -> int:
        distance, size = CONTEXT, self._paged.size
        while (nearest := position + distance) <= size - CONTEXT:
            if found := self._find_cut(range(nearest, min(nearest + _TRIES, size - CONTEXT + 1))):
                return found
            distance += max(distance, _TRIES)
        return size

    def _find_cut(self, places: range) -> int | None:
        origin = min(places[0], places[-1]) - CONTEXT
        text = self._paged.slice(origin, origin + len(places) + 2 * CONTEXT)
        return next((at for at in places if self._cuts.is_cut(text, at - origin)), None)


def _between(offsets: list[Span], start: int, stop: int) -> tuple[int, int]:
    """The range of the tokens that start in a stretch."""
    return bisect_left(offsets, (start,)), bisect_left(offsets, (stop,))
