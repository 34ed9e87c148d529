"""The result of encoding a text or a pair of texts."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from typing import Any, Literal, Protocol

from puretok.common import checks
from puretok.common.checks import ignores_unknown_options
from puretok.encoding.padding import Padding
from puretok.encoding.table import Table
from puretok.errors import ArgumentError
from puretok.text.alignment import Span, byte_positions

# How far to go: the ids and masks; tokens, offsets and overflow too; or everything.
Detail = Literal["ids", "offsets", "word_ids"]


class Recipe(Protocol):
    def table(self, detail: Detail) -> Table:
        """Compute a table that has at least the column `detail`."""


class Encoding:
    """Token ids, with where each token came from. Every property returns a new list.

    Only `ids` is computed by `encode`. The rest follows on first use, and is not affected by
    what happens to the tokenizer in between.
    """

    __slots__ = ("__dict__", "_ids", "_recipe", "_table")

    def __init__(self) -> None:
        self._set(Table.empty())

    @classmethod
    def _deferred(cls, ids: list[int], recipe: Recipe) -> Encoding:
        encoding = cls.__new__(cls)
        encoding._ids = ids
        encoding._recipe = recipe
        encoding._table = None
        return encoding

    @classmethod
    def _of(cls, table: Table) -> Encoding:
        encoding = cls.__new__(cls)
        encoding._set(table)
        return encoding

    def _set(self, table: Table) -> None:
        self._ids: list[int] = table.columns["ids"]
        self._recipe: Recipe | None = None
        self._table: Table | None = table

    def _with(self, detail: Detail) -> Table:
        table, recipe = self._table, self._recipe
        if recipe is not None and (table is None or detail not in table.columns):
            table = self._table = recipe.table(detail)
            if detail == "word_ids" or ("word_ids" in table.columns and not table.overflow):
                self._recipe = None  # Nothing is left to compute, so the pipeline can go.
        assert table is not None
        return table

    def _masks(self) -> Table:
        return self._with("ids")

    def _complete(self) -> Table:
        return self._with("word_ids")

    @property
    def ids(self) -> list[int]:
        return self._ids.copy()

    @property
    def tokens(self) -> list[str]:
        return self._with("offsets").columns["tokens"].copy()

    @property
    def offsets(self) -> list[Span]:
        """Each token's `(start, end)` in the characters of its original text."""
        return self._with("offsets").columns["offsets"].copy()

    @property
    def byte_offsets(self) -> list[Span]:
        """`offsets`, counted in the UTF-8 bytes of the original text."""
        columns = self._with("offsets").columns
        positions = {source: byte_positions(source) for source in set(columns["sources"])}
        return [
            (table[start], table[stop]) if max(start, stop) < len(table) else (start, stop)
            for table, (start, stop) in zip(
                map(positions.__getitem__, columns["sources"]), columns["offsets"], strict=True
            )
        ]

    @property
    def word_ids(self) -> list[int | None]:
        """Each token's word within its sequence; None for special tokens and padding."""
        return self._complete().columns["word_ids"].copy()

    @property
    def words(self) -> list[int | None]:
        warnings.warn("Encoding.words is deprecated: use word_ids", DeprecationWarning, 2)
        return self.word_ids

    @property
    def type_ids(self) -> list[int]:
        return self._masks().columns["type_ids"].copy()

    @property
    def attention_mask(self) -> list[int]:
        """0 for padding, else 1."""
        return self._masks().columns["attention_mask"].copy()

    @property
    def special_tokens_mask(self) -> list[int]:
        """1 for padding and for what the post-processor added, else 0."""
        return self._masks().columns["special_tokens_mask"].copy()

    @property
    def overflowing(self) -> list[Encoding]:
        """The other windows of a truncated input."""
        return [Encoding._of(window) for window in self._complete().overflow]

    @property
    def n_sequences(self) -> int:
        return len(self._masks().ranges) or 1

    @property
    def sequence_ids(self) -> list[int | None]:
        """0 or 1 for the tokens of the first or second text, and None for others."""
        result: list[int | None] = [None] * len(self)
        for sequence in range(self.n_sequences):
            span = self._range(sequence)
            result[span.start : span.stop] = [sequence] * len(span)
        return result

    def _range(self, sequence_index: int) -> range:
        ranges = self._masks().ranges
        return range(*ranges.get(checks.natural(sequence_index, "sequence_index"), (0, len(self))))

    def token_to_sequence(self, token_index: int) -> int | None:
        ranges = self._masks().ranges
        if checks.natural(token_index, "token_index") > len(self):
            return None
        if not ranges:
            return 0
        return next((key for key, span in ranges.items() if span[0] <= token_index < span[1]), None)

    def _cell(self, column: str, token_index: int) -> Any:
        if self.token_to_sequence(token_index) is None or token_index == len(self):
            return None
        return self._complete().columns[column][token_index]

    def token_to_chars(self, token_index: int) -> Span | None:
        span: Span | None = self._cell("offsets", token_index)
        return span

    def token_to_word(self, token_index: int) -> int | None:
        word: int | None = self._cell("word_ids", token_index)
        return word

    def word_to_tokens(self, word_index: int, sequence_index: int = 0) -> Span | None:
        """The `(start, end)` token indices of a word."""
        checks.natural(word_index, "word_index")
        word_ids = self._complete().columns["word_ids"]
        found = []
        for at in self._range(sequence_index):
            if word_ids[at] == word_index:
                found.append(at)
            elif word_ids[at] is not None and word_ids[at] > word_index:
                break
        return (found[0], found[-1] + 1) if found else None

    def word_to_chars(self, word_index: int, sequence_index: int = 0) -> Span | None:
        tokens = self.word_to_tokens(word_index, sequence_index)
        if tokens is None:
            return None
        offsets = self._complete().columns["offsets"]
        return offsets[tokens[0]][0], offsets[tokens[1] - 1][1]

    def char_to_token(self, char_pos: int, sequence_index: int = 0) -> int | None:
        """The first token whose span holds the character."""
        checks.natural(char_pos, "char_pos")
        offsets = self._complete().columns["offsets"]
        for at in self._range(sequence_index):
            if offsets[at][0] <= char_pos < offsets[at][1]:
                return at
        return None

    def char_to_word(self, char_pos: int, sequence_index: int = 0) -> int | None:
        token = self.char_to_token(char_pos, sequence_index)
        return None if token is None else self.token_to_word(token)

    def set_sequence_id(self, sequence_id: int) -> None:
        self._set(self._complete().as_sequence(checks.natural(sequence_id, "sequence_id")))

    @ignores_unknown_options
    def pad(
        self,
        length: int,
        direction: str = "right",
        pad_id: int = 0,
        pad_type_id: int = 0,
        pad_token: str = "[PAD]",
    ) -> None:
        """Pad in place to `length`, overflow windows too."""
        padding = Padding.of(
            length, direction=direction, pad_id=pad_id, pad_type_id=pad_type_id, pad_token=pad_token
        )
        self._set(padding.apply(self._complete(), padding.target(len(self))))

    def truncate(self, max_length: int, stride: int = 0, direction: str = "right") -> None:
        """Truncate in place. What is cut off goes to `overflowing`."""
        if direction not in ("left", "right"):
            raise ArgumentError(f"Invalid truncation direction value : {direction}")
        self._set(
            self._complete().truncated(
                checks.natural(max_length, "max_length"),
                checks.natural(stride, "stride"),
                direction,
            )
        )

    @staticmethod
    def merge(encodings: Iterable[Encoding], growing_offsets: bool = True) -> Encoding:
        """Join encodings. With `growing_offsets`, each one's offsets go on from the last's."""
        tables = checks.list_of(table_of)(encodings, "encodings")
        return Encoding._of(Table.concatenate(tables, growing_offsets))

    def __len__(self) -> int:
        return len(self._ids)

    def __getstate__(self) -> dict[str, Any]:
        table = self._complete()
        return {"columns": table.columns, "ranges": table.ranges, "overflowing": self.overflowing}

    def __setstate__(self, state: dict[str, Any]) -> None:
        overflow = [window._complete() for window in state["overflowing"]]
        self._set(Table(state["columns"], overflow, state["ranges"]))

    def __repr__(self) -> str:
        return (
            f"Encoding(num_tokens={len(self)}, attributes=[ids, type_ids, tokens, offsets, "
            "attention_mask, special_tokens_mask, overflowing])"
        )

    def _repr_html_(self) -> str:
        from puretok.display.encoding_html import encoding_html

        table = self._complete()
        return encoding_html(table.columns, len(table.overflow))


def table_of(encoding: Any, name: str) -> Table:
    if not isinstance(encoding, Encoding):
        raise checks.wrong_type(name, "an Encoding", encoding)
    return encoding._complete()


def tables_of(encoding: Any, pair: Any) -> list[Table]:
    first = table_of(encoding, "encoding")
    return [first] if pair is None else [first, table_of(pair, "pair")]
