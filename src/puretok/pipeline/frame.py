"""A shortcut through post-processing for texts that need no truncation.

Apart from trimming offsets, no post-processor looks at a text's tokens. So what it makes of one
placeholder token for each text shows what it makes of any texts.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise

from puretok.encoding.table import Columns, Table


class Frame:
    """The special tokens before, between and after one or two texts."""

    def __init__(self, post_process: Callable[[list[Table]], Table], text_count: int) -> None:
        self._table = post_process(list(map(_placeholder, range(text_count))))
        columns = self._table.columns
        places = [at for at, id in enumerate(columns["ids"]) if id < 0]
        self._before, *afters = (
            {name: column[start + 1 : stop] for name, column in columns.items()}
            for start, stop in pairwise([-1, *places, len(self._table)])
        )
        # Which text, its type id, and what follows it. A template may reorder or repeat the texts.
        self._slots: list[tuple[int, int, Columns]] = [
            (~columns["ids"][at], columns["type_ids"][at], after)
            for at, after in zip(places, afters, strict=True)
        ]
        self._adds_nothing = (columns["ids"], columns["type_ids"]) == ([~0], [0]) and all(
            span == (0, 1) for span in self._table.ranges.values()
        )

    def length(self, lengths: list[int]) -> int:
        return len(self._table) + sum(lengths[text] - 1 for text, _, _ in self._slots)

    def ids(self, of_texts: list[list[int]]) -> list[int]:
        if self._adds_nothing:
            return of_texts[0]
        ids = self._before["ids"].copy()
        for text, _, after in self._slots:
            ids += of_texts[text]
            ids += after["ids"]
        return ids

    def table(self, sequences: list[Table]) -> Table:
        """What the post-processor makes of texts that are fresh from the model."""
        first, last = sequences[0].columns, sequences[-1].columns
        if self._adds_nothing:
            return Table(first, ranges=dict.fromkeys(self._table.ranges, (0, len(first["ids"]))))
        columns = {name: self._before[name].copy() for name in first if name in last}
        ids = columns["ids"]
        moved = [*range(len(ids) + 1)]  # Where each position of the frame now is.
        for text, type_id, after in self._slots:
            own = sequences[text].with_type_id(type_id).columns
            start = len(ids) + len(own["ids"])
            for name, column in columns.items():
                column += own[name]
                column += after[name]
            moved += range(start, len(ids) + 1)
        ranges = {key: (moved[span[0]], moved[span[1]]) for key, span in self._table.ranges.items()}
        return Table(columns, ranges=ranges)


def _placeholder(text: int) -> Table:
    return Table.of_specials([~text], [""], text)
