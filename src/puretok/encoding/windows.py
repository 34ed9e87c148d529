"""The overflow windows of a table. A pair can have millions, so each is built when it is read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from puretok.errors import ArgumentError

if TYPE_CHECKING:
    from puretok.encoding.table import Table

# What `Encoding.overflowing` lists at most.
MAX_WINDOWS = 1_000_000
MAX_WINDOW_TOKENS = 100_000_000

# Counting stops here, as each table that is merged can double the number.
_COUNTLESS = 2**53 - 1
# Windows that are made from windows this many times over are built, before the stack overflows.
_MAX_DEPTH = 40


class Windows:
    """`build(n)` makes window `n` of `count`, through `depth` other `Windows`."""

    __slots__ = ("build", "count", "depth")

    def __init__(self, count: int, build: Callable[[int], Table], depth: int = 0) -> None:
        self.count = count
        self.build = build
        self.depth = depth
        if depth > _MAX_DEPTH:
            self.check_size(len(build(0)))
            self.build, self.depth = list(map(build, range(count))).__getitem__, 0

    @classmethod
    def of(cls, tables: Sequence[Table]) -> Windows:
        return cls(len(tables), tables.__getitem__)

    @classmethod
    def product(cls, tables: Sequence[Table], join: Callable[[list[Table]], Table]) -> Windows:
        """Every other way to join `tables`, where each may be replaced by one of its windows.

        The order is the reference's, which joins them one by one: first each window so far with
        the next table and then with its windows, and last the tables so far with its windows.
        """
        counts = [0]
        for table in tables:
            counts.append(min((counts[-1] + 1) * (table.overflow.count + 1) - 1, _COUNTLESS))
        if not counts[-1]:
            return NO_WINDOWS

        def build(number: int) -> Table:
            chosen = list(tables)
            for at in reversed(range(len(tables))):
                windows = tables[at].overflow
                number, choice = divmod(number, windows.count + 1)
                if number == counts[at]:
                    chosen[at] = windows.build(choice)
                    break
                if choice:
                    chosen[at] = windows.build(choice - 1)
            return join(chosen)

        return cls(counts[-1], build, max(table.overflow.depth for table in tables) + 1)

    def map(self, change: Callable[[Table], Table]) -> Windows:
        if not self.count:
            return self
        return Windows(self.count, lambda number: change(self.build(number)), self.depth + 1)

    def check_size(self, window_length: int) -> None:
        """Refuse to list windows that would fill the memory."""
        if self.count > MAX_WINDOWS or self.count * window_length > MAX_WINDOW_TOKENS:
            raise ArgumentError(
                f"there are {'over ' * (self.count == _COUNTLESS)}{self.count:,} overflow windows "
                f"of {window_length:,} tokens, and the limit is {MAX_WINDOWS:,} windows or "
                f"{MAX_WINDOW_TOKENS:,} tokens in all: use shorter texts or a lower stride, or "
                "truncate only one text of a pair"
            )


NO_WINDOWS = Windows.of(())
