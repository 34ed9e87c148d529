"""What one rendering may use. The limits grow with the size of the conversation.

No value that a template holds is larger than `size` when written out in full. That bounds what any
one print, comparison or hash of it can cost, however its parts are shared.
"""

from __future__ import annotations

from collections.abc import ItemsView, KeysView, ValuesView
from sys import getsizeof
from time import monotonic
from typing import Any

from puretok.chat.conversation import MAX_DEPTH
from puretok.chat.errors import ChatTemplateError

BASE_SIZE = 2**20
SIZE_PER_INPUT_CHARACTER = 8
MAX_BYTES = 2**30
MAX_CALL_DEPTH = 64
MAX_INTEGER_BITS = 256
BASE_SECONDS = 5
# Generous, since Gemma 4's template takes time quadratic in the number of messages.
INPUT_CHARACTERS_PER_SECOND = 10_000

_COLLECTIONS = list, tuple, dict, set, range, KeysView, ValuesView, ItemsView
_NUMBER_SIZE = 4


def exceeded(action: str) -> ChatTemplateError:
    return ChatTemplateError(f"it {action}, which is the limit")


class Budget:
    def __init__(self, inputs: object) -> None:
        self.call_depth = 0
        # The size and depth of each collection, which is kept so that its id is not reused.
        self._measured: dict[int, tuple[int, int, object]] = {}
        self.size = self._bytes_left = 2**62  # The input itself has no limit.
        self._deadline = float("inf")
        given = self.size_of(inputs)
        self.size = self._steps_left = BASE_SIZE + SIZE_PER_INPUT_CHARACTER * given
        self._bytes = self._bytes_left = min(128 * self.size, MAX_BYTES)
        self._seconds = BASE_SECONDS + given // INPUT_CHARACTERS_PER_SECOND
        self._deadline = monotonic() + self._seconds

    def check_time(self) -> None:
        if monotonic() > self._deadline:
            raise exceeded(f"runs for more than {self._seconds} seconds")

    def step(self) -> None:
        """Counts a pass of a loop, or a call."""
        self._steps_left -= 1
        if self._steps_left < 0:
            raise exceeded(f"takes more than {self.size:,} steps")
        self.check_time()

    def allocate(self, size: int) -> None:
        self._bytes_left -= size
        if self._bytes_left < 0:
            raise exceeded(f"builds more than {self._bytes // 2**20:,} MB of values")
        self.check_time()

    def check_size(self, size: int) -> int:
        if size > self.size:
            raise exceeded(f"makes a text or list of more than {self.size:,} characters")
        return size

    def check_bits(self, bits: int) -> None:
        if bits > MAX_INTEGER_BITS:
            raise exceeded(f"makes a number of more than {MAX_INTEGER_BITS} bits")

    def built(self, value: Any) -> Any:
        """Accounts for a new value, and returns it."""
        if isinstance(value, str):
            self.check_size(len(value))
            self.allocate(getsizeof(value))
        elif isinstance(value, int):
            self.check_bits(value.bit_length())
        else:
            self.size_of(value)
        return value

    def size_of(self, value: Any) -> int:
        """About how many characters `value` takes when written out."""
        return self.check_size(self._measure(value)[0])

    def _measure(self, value: Any) -> tuple[int, int]:
        if isinstance(value, str):
            return len(value), 0
        if value is None or isinstance(value, int | float):
            return _NUMBER_SIZE, 0
        if known := self._measured.get(id(value)):
            return known[:2]
        if not isinstance(value, _COLLECTIONS):
            owner = getattr(value, "__self__", None)  # A method prints what it is bound to.
            return (len(owner) if isinstance(owner, str) else 0) + _NUMBER_SIZE, 0
        if isinstance(value, range):
            return len(value) * _NUMBER_SIZE, 1
        size = depth = 0
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            item_size, item_depth = self._measure(item)
            size = self.check_size(size + item_size + 2)
            depth = max(depth, item_depth)
        if depth > MAX_DEPTH + 8:
            raise exceeded(f"nests lists more than {MAX_DEPTH} deep")
        self.allocate(getsizeof(value) + 200)
        self._measured[id(value)] = size, depth + 1, value
        return size, depth + 1
