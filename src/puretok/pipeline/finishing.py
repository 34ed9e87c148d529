"""From the tokens of one or two texts to a model's input: truncation, special tokens, padding."""

from __future__ import annotations

from functools import cached_property

from puretok.encoding.padding import Padding
from puretok.encoding.table import Table
from puretok.encoding.truncation import Truncation
from puretok.processors import PostProcessor

_PLACEHOLDER = -1


class Finishing:
    def __init__(
        self,
        truncation: Truncation | None,
        post_processor: PostProcessor | None,
        padding: Padding | None,
    ) -> None:
        self.truncation = truncation
        self.post_processor = post_processor
        self.padding = padding

    def special_count(self, is_pair: bool) -> int:
        processor = self.post_processor
        return 0 if processor is None else processor.num_special_tokens_to_add(is_pair)

    def join(self, sequences: list[Table], add_special_tokens: bool) -> Table:
        """Everything but the padding, whose length may depend on a whole batch."""
        if self.truncation is not None:
            taken = self.special_count(len(sequences) == 2) if add_special_tokens else 0
            sequences = self.truncation.apply(sequences, taken)
        return self.post_process(sequences, add_special_tokens)

    def post_process(self, sequences: list[Table], add_special_tokens: bool) -> Table:
        if self.post_processor is not None:
            return self.post_processor._process(sequences, add_special_tokens)
        if len(sequences) == 1:
            return sequences[0]
        return Table.concatenate(table.as_sequence(at) for at, table in enumerate(sequences))

    def join_ids(self, sequences: list[list[int]], add_special_tokens: bool) -> list[int]:
        """The ids of `join`. A single text that fits only needs its special tokens around it."""
        if len(sequences) == 1:
            frame = self._frame_with_specials if add_special_tokens else self._frame_without
            if frame is not None and len(sequences[0]) <= frame[2]:
                return (
                    [*frame[0], *sequences[0], *frame[1]] if frame[0] or frame[1] else sequences[0]
                )
        tables = [Table({"ids": ids}) for ids in sequences]
        return self.join(tables, add_special_tokens).columns["ids"]

    @cached_property
    def _frame_with_specials(self) -> tuple[list[int], list[int], float] | None:
        return self._frame(True)

    @cached_property
    def _frame_without(self) -> tuple[list[int], list[int], float] | None:
        return self._frame(False)

    def _frame(self, add_special_tokens: bool) -> tuple[list[int], list[int], float] | None:
        """The ids before and after a single text, and the room left. They never depend on it."""
        ids = self.post_process([Table({"ids": [_PLACEHOLDER]})], add_special_tokens).columns["ids"]
        if ids.count(_PLACEHOLDER) != 1:
            return None
        at = ids.index(_PLACEHOLDER)
        limit = float("inf") if self.truncation is None else self.truncation.max_length
        return ids[:at], ids[at + 1 :], limit - self.special_count(False) * add_special_tokens

    def padded(self, tables: list[Table]) -> list[Table]:
        if self.padding is None or not tables:
            return tables
        length = self.padding.target(max(map(len, tables)))
        return [self.padding.apply(table, length) for table in tables]
