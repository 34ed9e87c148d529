"""The one bounded cache. A hit is a plain dict look-up, so `map` and `translate` run it in C."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce
from operator import iadd, itemgetter
from typing import TypeVar

Key = TypeVar("Key")
Text = TypeVar("Text", bound=str | bytes)
Value = TypeVar("Value")

# A text cache holds at most TEXT_BUDGET characters, counting ENTRY_COST more for each entry.
TEXT_BUDGET = 3_000_000
ENTRY_COST = 16
LONGEST_TEXT = 256


class Memo(dict[Key, Value]):
    """`memo[key]` is `compute(key)`, for values of bounded size. Starts afresh when full."""

    __slots__ = ("_capacity", "_compute")

    def __init__(self, compute: Callable[[Key], Value], capacity: int = 1 << 16) -> None:
        self._compute = compute
        self._capacity = capacity

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._capacity:
            self.clear()
        value = self[key] = self._compute(key)
        return value


class TextMemo(dict[Text, Value]):
    """A `Memo` for values that grow with the key. Long keys rarely return, and are not kept."""

    __slots__ = ("_budget", "_compute", "_spent")

    def __init__(self, compute: Callable[[Text], Value], budget: int = TEXT_BUDGET) -> None:
        self._compute = compute
        self._budget = budget
        self._spent = 0

    def __missing__(self, key: Text) -> Value:
        value = self._compute(key)
        size = len(key)
        if size <= LONGEST_TEXT:
            self._spent += size + ENTRY_COST
            if self._spent > self._budget:
                self.clear()
                self._spent = size + ENTRY_COST
            self[key] = value
        return value


def flatten(parts: Iterable[Sequence[Value]]) -> list[Value]:
    return reduce(iadd, parts, [])


def joined_values(table: Mapping[Key, Sequence[Value]], keys: Iterable[Key]) -> list[Value]:
    result: list[Value] = []
    for key in keys:
        result += table[key]
    return result


def look_up(table: Mapping[Key, Value], keys: Sequence[Key]) -> Sequence[Value]:
    """`[table[key] for key in keys]`, in C. It takes a fifth off a long `decode`."""
    if len(keys) > 1:
        found: tuple[Value, ...] = itemgetter(*keys)(table)
        return found
    return [table[key] for key in keys]
