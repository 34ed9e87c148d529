"""Sizes of results, estimated before the work is done.

Most operations give a result within a small multiple of their input, and are checked afterwards.
Those here can give far more, or take quadratic time, in a single call that nothing can interrupt.
Each takes the budget, then the operation's own arguments under their own names.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import Any

from puretok.chat.budget import Budget

# Characters that C compares or copies in about the time that one character of a result is worth.
_FAST = 1024


def widest(spec: str) -> int:
    """The largest number in a format specification."""
    digits = "".join(char if char.isdecimal() else " " for char in spec)
    return max((int(run.lstrip("0")[:20] or 0) for run in digits.split()), default=0)


def _number(value: Any) -> int:
    return abs(value) if isinstance(value, int) else 0


def _percent_specs(text: str) -> Iterator[str]:
    for piece in text.replace(")", "%").split("%")[1:]:  # A width may follow `%(name)`.
        yield "".join(takewhile("0123456789.*#+-_^ ".__contains__, piece))


def _percent(budget: Budget, pattern: Any, /, *values: Any, **named: Any) -> int:
    text = str(pattern)
    specs = list(_percent_specs(text))
    starred = sum(map(_number, values)) if any("*" in spec for spec in specs) else 0
    repeated = text.count("%(") * budget.size_of(named or values)
    return sum(map(widest, specs)) + starred + repeated


def _padded(budget: Budget, /, value: Any, width: Any = 0, *_: Any) -> int:
    return _number(width)


def _replaced(budget: Budget, /, s: Any, old: Any, new: Any, count: Any = None) -> int:
    times = str(s).count(str(old))
    is_limited = isinstance(count, int) and 0 <= count < times
    return len(str(new)) * (_number(count) if is_limited else times)


def _indented(budget: Budget, /, s: Any, width: Any = 4, *_: Any, **__: Any) -> int:
    lines = len(str(s).splitlines()) + 1
    return lines * (len(width) if isinstance(width, str) else _number(width))


def _joined(budget: Budget, /, value: Any, d: Any = "", *_: Any, **__: Any) -> int:
    return len(value) * budget.size_of(d)


def _searched(budget: Budget, /, value: Any, chars: Any = None, *_: Any, **__: Any) -> int:
    return budget.size_of(value) * budget.size_of(chars) // _FAST


def _quadratic(budget: Budget, /, *values: Any, **named: Any) -> int:
    """For filters that no real template runs on a long text."""
    return budget.size_of((values, named)) ** 2 // 256


def _summed(budget: Budget, /, iterable: Any, attribute: Any = None, start: Any = 0) -> int:
    is_copied = isinstance(start, list | tuple)
    return is_copied * len(iterable) * budget.size_of((iterable, start)) // 64


def _counted(budget: Budget, /, value: Any, *options: Any, **named: Any) -> int:
    """`batch`, `slice` and `round` do as much work as a number says."""
    return max(map(_number, (0, *options, *named.values()))) * 16


Estimate = Callable[..., int]
FILTERS: dict[str, Estimate] = {
    "center": _padded,
    "format": _percent,
    "indent": _indented,
    "join": _joined,
    "replace": _replaced,
    "sum": _summed,
    "trim": _searched,
    **dict.fromkeys(("batch", "round", "slice"), _counted),
    **dict.fromkeys(("pprint", "striptags", "urlize", "wordwrap"), _quadratic),
}
STRING_METHODS: dict[str, Estimate] = {
    "expandtabs": lambda budget, text, tabsize=8: text.count("\t") * _number(tabsize),
    "join": lambda budget, text, items: _joined(budget, items, text),
    "replace": _replaced,
    "striptags": _quadratic,
    "translate": lambda budget, text, table: len(text) * budget.size_of(table) // 16,
    **dict.fromkeys(("center", "ljust", "rjust", "zfill"), _padded),
    **dict.fromkeys(("strip", "lstrip", "rstrip"), _searched),
    **dict.fromkeys(("rfind", "rindex", "rpartition"), _searched),
    "rsplit": lambda budget, text, sep=None, maxsplit=-1: _searched(budget, text, sep),
}


def check_operator(budget: Budget, operator: str, left: Any, right: Any) -> None:
    if operator == "*":
        for repeated, times in (left, right), (right, left):
            if isinstance(repeated, str | list | tuple) and isinstance(times, int):
                budget.check_size(budget.size_of(repeated) * times)
    elif operator == "**" and isinstance(left, int) and isinstance(right, int):
        budget.check_bits((left.bit_length() - 1) * max(right, 0))
    elif operator == "%" and isinstance(left, str):
        values = right if isinstance(right, tuple) else (right,)
        budget.check_size(_percent(budget, left, *values))
