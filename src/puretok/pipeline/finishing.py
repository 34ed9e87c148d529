"""From the tokens of one or two texts to a model's input: truncation, special tokens, padding."""

from __future__ import annotations

from puretok.component.base import leaves
from puretok.encoding.padding import Padding
from puretok.encoding.table import Table
from puretok.encoding.truncation import Truncation
from puretok.pipeline.frame import Frame
from puretok.processors import PostProcessor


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
        self._frames: dict[tuple[int, bool], tuple[Frame, int]] = {}
        self._trims = any(getattr(step, "trim_offsets", False) for step in leaves(post_processor))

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
        return Table.concatenate([table.as_sequence(at) for at, table in enumerate(sequences)])

    def padded(self, tables: list[Table]) -> list[Table]:
        if self.padding is None or not tables:
            return tables
        length = self.padding.batch_target(list(map(len, tables)))
        return [self.padding.apply(table, length) for table in tables]

    # Shortcuts for texts that are fresh from the model

    def join_ids(self, sequences: list[list[int]], add_special_tokens: bool) -> list[int]:
        """The ids of `join`."""
        frame, taken = self._frame(len(sequences), add_special_tokens)
        limit = self.truncation
        if limit is None or sum(map(len, sequences), taken) <= limit.max_length:
            return frame.ids(sequences)
        kept = limit.apply([Table({"ids": ids}) for ids in sequences], taken)
        return frame.ids([table.columns["ids"] for table in kept])

    def join_fresh(self, sequences: list[Table], add_special_tokens: bool) -> Table:
        """`join`."""
        frame, taken = self._frame(len(sequences), add_special_tokens)
        limit = self.truncation
        fits = limit is None or sum(map(len, sequences), taken) <= limit.max_length
        if fits and not (self._trims and "offsets" in sequences[0].columns):
            return frame.table(sequences)
        return self.join(sequences, add_special_tokens)

    def count(self, lengths: list[int], add_special_tokens: bool) -> int:
        """The length of `post_process`."""
        return self._frame(len(lengths), add_special_tokens)[0].length(lengths)

    def _frame(self, text_count: int, add_special_tokens: bool) -> tuple[Frame, int]:
        """With the room that truncation leaves for its special tokens."""
        key = text_count, not add_special_tokens
        if key not in self._frames:
            frame = Frame(lambda texts: self.post_process(texts, add_special_tokens), text_count)
            taken = self.special_count(text_count == 2) if add_special_tokens else 0
            self._frames[key] = frame, taken
        return self._frames[key]
