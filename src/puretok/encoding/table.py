"""The columns of an encoding, and the ways to cut, join and pad them.

A table never changes. It may hold only some columns, so the same code computes just the ids, or
the masks too, or everything. Overflow windows are kept only with everything.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from puretok.errors import ArgumentError
from puretok.text.alignment import Span

Columns = dict[str, list[Any]]


class Table:
    """`ranges` says where each input sequence lies. `sources` holds the text behind each offset."""

    __slots__ = ("columns", "overflow", "ranges")

    def __init__(
        self,
        columns: Columns,
        overflow: Sequence[Table] = (),
        ranges: dict[int, Span] | None = None,
    ) -> None:
        self.columns = columns
        self.overflow = overflow
        self.ranges = ranges or {}

    @classmethod
    def with_masks(cls, ids: list[int], type_id: int, **others: list[Any]) -> Table:
        """Tokens that came from a text."""
        size = len(ids)
        masks = {"special_tokens_mask": [0] * size, "attention_mask": [1] * size}
        return cls({"ids": ids, "type_ids": [type_id] * size, **masks, **others})

    @classmethod
    def of_specials(
        cls, ids: Sequence[int], tokens: Sequence[str], type_id: int, attention: int = 1
    ) -> Table:
        """Tokens that came from no text."""
        size = len(ids)
        return cls(
            {
                "ids": list(ids),
                "type_ids": [type_id] * size,
                "special_tokens_mask": [1] * size,
                "attention_mask": [attention] * size,
                "tokens": list(tokens),
                "offsets": [(0, 0)] * size,
                "word_ids": [None] * size,
                "sources": [""] * size,
            }
        )

    @classmethod
    def empty(cls) -> Table:
        return cls.of_specials((), (), 0)

    @classmethod
    def concatenate(cls, tables: Iterable[Table], growing_offsets: bool = False) -> Table:
        result = None
        for table in tables:
            result = table if result is None else result.joined(table, growing_offsets)
        return cls.empty() if result is None else result

    def __len__(self) -> int:
        return len(self.columns["ids"])

    def is_complete(self) -> bool:
        return "offsets" in self.columns

    def with_columns(self, **columns: list[Any]) -> Table:
        return Table(self.columns | columns, self.overflow, self.ranges)

    def with_overflow(self, overflow: Iterable[Table]) -> Table:
        return Table(self.columns, list(overflow), self.ranges)

    def with_type_id(self, type_id: int) -> Table:
        if "type_ids" not in self.columns:
            return self
        return self.with_columns(type_ids=[type_id] * len(self))

    def as_sequence(self, sequence_id: int) -> Table:
        return Table(self.columns, self.overflow, {**self.ranges, sequence_id: (0, len(self))})

    def joined(self, other: Table, growing_offsets: bool = False) -> Table:
        """This, then `other`. Its overflow is every other pairing of the two sides' windows."""
        overflow = [
            mine.joined(theirs, growing_offsets)
            for mine in self.overflow
            for theirs in (other, *other.overflow)
        ]
        overflow += [self.joined(theirs, growing_offsets) for theirs in other.overflow]
        tail = other._placed_after(self) if growing_offsets and len(self) else other.columns
        columns = {name: head + tail[name] for name, head in self.columns.items() if name in tail}
        shift = len(self)
        moved = {key: (start + shift, stop + shift) for key, (start, stop) in other.ranges.items()}
        return Table(columns, overflow, self.ranges | moved)

    def _placed_after(self, head: Table) -> Columns:
        shift = head.columns["offsets"][-1][1]
        lead = head.columns["sources"][-1][:shift].ljust(shift)
        longer = {source: lead + source for source in set(self.columns["sources"])}
        return self.columns | {
            "offsets": [(start + shift, stop + shift) for start, stop in self.columns["offsets"]],
            "sources": [longer[source] for source in self.columns["sources"]],
        }

    def truncated(self, max_length: int, stride: int, direction: str) -> Table:
        """The first window; the others, each repeating `stride` tokens, are its overflow."""
        size = len(self)
        if size <= max_length:
            return self
        if max_length == 0:
            return self._window(0, 0).with_overflow([self])
        if stride >= max_length:
            raise ArgumentError(
                f"stride is {stride}, but must be less than the room left for this sequence, "
                f"{max_length} tokens: lower stride or raise max_length"
            )
        skips = range(0, size - stride if self.is_complete() else 1, max_length - stride)
        if direction == "right":
            windows = [self._window(skip, skip + max_length) for skip in skips]
        else:
            windows = [self._window(max(size - at - max_length, 0), size - at) for at in skips]
        return windows[0].with_overflow(windows[1:])

    def _window(self, start: int, stop: int) -> Table:
        return Table({name: column[start:stop] for name, column in self.columns.items()})

    def padded(self, length: int, direction: str, id: int, type_id: int, token: str) -> Table:
        missing = length - len(self)
        table = Table(self.columns, (), self.ranges)
        if missing > 0:
            filler = Table.of_specials([id] * missing, [token] * missing, type_id, attention=0)
            table = table.joined(filler) if direction == "right" else filler.joined(table)
        return table.with_overflow(
            window.padded(length, direction, id, type_id, token) for window in self.overflow
        )
