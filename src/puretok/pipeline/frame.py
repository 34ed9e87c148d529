"""A shortcut through post-processing for texts that need no truncation.

Apart from trimming offsets, no post-processor looks at a text's tokens. So what it makes of one
placeholder token for each text shows what it makes of any texts.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from puretok.encoding.table import Table


class Frame:
    """The special tokens before, between and after one or two texts."""

    def __init__(self, post_process: Callable[[list[Table]], Table], text_count: int) -> None:
        self._table = post_process(list(map(_placeholder, range(text_count))))
        columns = self._table.columns
        self._places = [at for at, id in enumerate(columns["ids"]) if id < 0]
        # A template may put the texts in any order, repeat them, or leave one out.
        self._texts = [~columns["ids"][at] for at in self._places]
        self._type_ids = [columns["type_ids"][at] for at in self._places]
        gaps = list(pairwise([-1, *self._places, len(self._table)]))
        self._specials = {
            name: [column[start + 1 : stop] for start, stop in gaps]
            for name, column in columns.items()
        }

    def length(self, lengths: list[int]) -> int:
        return len(self._table) + sum(lengths[text] - 1 for text in self._texts)

    def column(self, name: str, of_texts: list[list[Any]]) -> list[Any]:
        """Without special tokens, it is the text's own list."""
        specials = self._specials[name]
        if self._texts == [0]:
            before, after = specials
            return [*before, *of_texts[0], *after] if before or after else of_texts[0]
        column = specials[0].copy()
        for place, text in enumerate(self._texts, 1):
            column += of_texts[text]
            column += specials[place]
        return column

    def table(self, sequences: list[Table]) -> Table:
        """What the post-processor makes of texts that are fresh from the model."""
        texts = [sequence.columns for sequence in sequences]
        columns = {
            name: self.column(name, [text[name] for text in texts])
            for name in texts[0]
            if name in texts[-1] and name != "type_ids"
        }
        specials = self._specials["type_ids"]
        type_ids = columns["type_ids"] = specials[0].copy()
        ends = [*range(len(type_ids) + 1)]  # Where each position of the frame has moved to.
        for text, type_id, after in zip(self._texts, self._type_ids, specials[1:], strict=True):
            type_ids += [type_id] * len(texts[text]["ids"])
            ends += range(len(type_ids), len(type_ids) + len(after) + 1)
            type_ids += after
        ranges = {
            key: (ends[start], ends[stop]) for key, (start, stop) in self._table.ranges.items()
        }
        return Table(columns, ranges=ranges)


def _placeholder(text: int) -> Table:
    return Table.of_specials([~text], [""], text)
