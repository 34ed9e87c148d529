"""Encodes inputs: the ids now, and the rest when an `Encoding` asks for it."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from puretok.cutting import flatten
from puretok.encoding import Encoding
from puretok.pipeline.cached import CachedOffsets, CachedWords
from puretok.pipeline.finishing import Finishing
from puretok.pipeline.stages import Stages
from puretok.table import Table

Text = str | list[str]  # A list holds words that the caller has already split.
Input = tuple[Text, ...]  # One text or two.


class TextEncoder:
    """The stages with their caches. These outlive a change of truncation or padding."""

    def __init__(self, stages: Stages) -> None:
        self.stages = stages
        self.is_repeatable = stages.is_repeatable()

    @cached_property
    def _ids(self) -> CachedWords[int]:
        return CachedWords(self.stages, self.stages.model._cached_encode, lambda number, _: number)

    @cached_property
    def _located(self) -> CachedOffsets:
        return CachedOffsets(self.stages)

    def ids(self, text: Text, skip_specials: bool) -> list[int]:
        if not self.is_repeatable:
            return self.table(text, 0, skip_specials).columns["ids"]
        if isinstance(text, str):
            return self._ids(text, skip_specials)
        return flatten(self._ids(word, skip_specials) for word in text)

    def table(self, text: Text, type_id: int, skip_specials: bool) -> Table:
        sources = [text] if isinstance(text, str) else text
        found = [self._located(source, skip_specials) for source in sources]
        return Table.with_masks(
            flatten(each.ids for each in found),
            type_id,
            tokens=flatten(each.tokens for each in found),
            offsets=flatten(each.offsets for each in found),
            word_ids=found[0].word_ids
            if isinstance(text, str)
            else flatten([word] * len(each.ids) for word, each in enumerate(found)),
            sources=flatten(
                [src] * len(each.ids) for src, each in zip(sources, found, strict=True)
            ),
        )


class Pipeline(NamedTuple):
    texts: TextEncoder
    finishing: Finishing

    def encode(
        self, inputs: list[Input], add_special_tokens: bool, skip_specials: bool
    ) -> list[Encoding]:
        texts, finishing = self
        if not texts.is_repeatable:  # A second run could disagree with the first.
            tables = [
                finishing.join(self.tables(each, skip_specials), add_special_tokens)
                for each in inputs
            ]
            return list(map(Encoding._of, finishing.padded(tables)))
        sequences = [[texts.ids(text, skip_specials) for text in each] for each in inputs]
        results = [finishing.join_ids(each, add_special_tokens) for each in sequences]
        length = 0
        if finishing.padding is not None and results:
            length = finishing.padding.target(max(map(len, results)))
            results = [finishing.padding.apply_to_ids(ids, length) for ids in results]
        return [
            Encoding._deferred(
                ids, _Recipe(self, each, sequence_ids, add_special_tokens, skip_specials, length)
            )
            for each, sequence_ids, ids in zip(inputs, sequences, results, strict=True)
        ]

    def count_tokens(self, texts: Input, add_special_tokens: bool, skip_specials: bool) -> int:
        tables = [Table({"ids": self.texts.ids(text, skip_specials)}) for text in texts]
        return len(self.finishing.post_process(tables, add_special_tokens))

    def tables(self, texts: Input, skip_specials: bool) -> list[Table]:
        return [self.texts.table(text, at, skip_specials) for at, text in enumerate(texts)]

    def word_splitter(self) -> Callable[[str], list[str]]:
        """What trainers count: the words that the model would be given, and added tokens."""
        return CachedWords(self.texts.stages, lambda word: (word,), lambda _, text: text)


class _Recipe(NamedTuple):
    pipeline: Pipeline
    texts: Input
    sequence_ids: list[list[int]]
    add_special_tokens: bool
    skip_specials: bool
    padded_length: int

    def table(self, complete: bool) -> Table:
        finishing = self.pipeline.finishing
        if complete:
            sequences = self.pipeline.tables(self.texts, self.skip_specials)
        else:
            sequences = [Table.with_masks(ids, at) for at, ids in enumerate(self.sequence_ids)]
        table = finishing.join(sequences, self.add_special_tokens)
        if finishing.padding is None:
            return table
        return finishing.padding.apply(table, self.padded_length)
