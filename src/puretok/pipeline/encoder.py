"""Encodes inputs: the ids now, and the rest when an `Encoding` asks for it."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from puretok.encoding import Encoding
from puretok.encoding.encoding import Detail
from puretok.encoding.table import Table
from puretok.pipeline.cached_ids import word_splitter
from puretok.pipeline.finishing import Finishing
from puretok.pipeline.text_encoder import Text, TextEncoder

Input = tuple[Text, ...]  # One text or two.


class Pipeline(NamedTuple):
    texts: TextEncoder
    finishing: Finishing

    def encode(
        self, inputs: list[Input], add_special_tokens: bool, split_specials: bool
    ) -> list[Encoding]:
        texts, finishing = self
        if not texts.is_repeatable:  # A second run could disagree with the first.
            tables = [
                finishing.join(self.tables(each, split_specials), add_special_tokens)
                for each in inputs
            ]
            return list(map(Encoding._of, finishing.padded(tables)))
        sequences = [[texts.ids(text, split_specials) for text in each] for each in inputs]
        results = [finishing.join_ids(each, add_special_tokens) for each in sequences]
        length = 0
        if finishing.padding is not None and results:
            length = finishing.padding.target(max(map(len, results)))
            results = [finishing.padding.apply_to_ids(ids, length) for ids in results]
        return [
            Encoding._deferred(
                ids, _Recipe(self, each, sequence_ids, add_special_tokens, split_specials, length)
            )
            for each, sequence_ids, ids in zip(inputs, sequences, results, strict=True)
        ]

    def count_tokens(self, texts: Input, add_special_tokens: bool, split_specials: bool) -> int:
        tables = [Table({"ids": self.texts.ids(text, split_specials)}) for text in texts]
        return len(self.finishing.post_process(tables, add_special_tokens))

    def tables(self, texts: Input, split_specials: bool) -> list[Table]:
        return [self.texts.table(text, at, split_specials) for at, text in enumerate(texts)]

    def word_splitter(self) -> Callable[[str], list[str]]:
        """What trainers count."""
        return word_splitter(self.texts.stages)


class _Recipe(NamedTuple):
    pipeline: Pipeline
    texts: Input
    sequence_ids: list[list[int]]
    add_special_tokens: bool
    split_specials: bool
    padded_length: int

    def table(self, detail: Detail) -> Table:
        texts, finishing = self.pipeline
        if detail == "ids":
            sequences = [Table.with_masks(ids, at) for at, ids in enumerate(self.sequence_ids)]
        elif detail == "offsets" and len(self.texts) == 1:
            sequences = [texts.table(self.texts[0], 0, self.split_specials, self.sequence_ids[0])]
        else:
            sequences = self.pipeline.tables(self.texts, self.split_specials)
        table = finishing.join(sequences, self.add_special_tokens)
        if finishing.padding is None:
            return table
        return finishing.padding.apply(table, self.padded_length)
