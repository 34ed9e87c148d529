"""A table whose columns, windows and indexes are computed when they are first needed.

Threads may share one. Whatever two of them both compute is equal, and either result may stay.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Literal, TypeVar

from puretok.encoding.table import Table
from puretok.text.alignment import byte_positions

T = TypeVar("T")

# How far to go: the ids and masks; tokens and offsets too; or everything.
Detail = Literal["ids", "offsets", "word_ids"]
# Computes a table that has at least the column named.
Recipe = Callable[[Detail], Table]


class LazyTable:
    __slots__ = ("_derived", "_recipe", "_table")

    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._table: Table | None = None
        self._derived: dict[Hashable, Any] | None = None

    def get(self, detail: Detail) -> Table:
        table = self._table
        if table is None or detail not in table.columns:
            table = self._table = self._recipe(detail)
            if "word_ids" in table.columns:
                # The pipeline can go. A recipe must stay, as a slower thread may yet store less.
                self._recipe = finished(table)
        return table

    def derived(self, key: Hashable, compute: Callable[[], T]) -> T:
        known = self._derived
        if known is None:
            known = self._derived = {}
        found: T | None = known.get(key)
        if found is None:
            found = known[key] = compute()
        return found

    def byte_positions(self, text: str) -> Sequence[int]:
        return self.derived(text, lambda: byte_positions(text))


class LazyWindow(LazyTable):
    """One overflow window of `whole`, which computes what all its windows share."""

    __slots__ = ("_whole",)

    def __init__(self, whole: LazyTable, number: int) -> None:
        super().__init__(lambda detail: whole.get(detail).overflow.build(number))
        self._whole = whole

    def byte_positions(self, text: str) -> Sequence[int]:
        return self._whole.byte_positions(text)


def finished(table: Table) -> Recipe:
    return lambda _: table
