"""Leaves the spaces at a token's ends out of its offsets."""

from __future__ import annotations

from typing import Any

from puretok.common import checks
from puretok.component.base import Setting
from puretok.encoding.table import Table
from puretok.processors.base import PostProcessor
from puretok.unicode.classes import WHITE_SPACE

_SPACES = "Ġ" + WHITE_SPACE


def trim_offsets(table: Table, add_prefix_space: bool) -> Table:
    return table.in_each_window(_trim, add_prefix_space)


def _trim(table: Table, add_prefix_space: bool) -> Table:
    if "offsets" not in table.columns:
        return table
    offsets = table.columns["offsets"].copy()
    for at, token in enumerate(table.columns["tokens"]):
        if token[:1] not in _SPACES and token[-1] not in _SPACES:
            continue
        start, stop = offsets[at]
        leading = len(token) - len(token.lstrip(_SPACES))
        trailing = len(token) - len(token.rstrip(_SPACES))
        # A lone space before the first token is taken to be the added one, which has no span.
        if leading and not (add_prefix_space and leading == 1 and (at == 0 or start == 0)):
            start = min(start + leading, stop)
        if 0 < trailing <= stop:
            stop = max(stop - trailing, start)
        offsets[at] = start, stop
    return table.with_columns(offsets=offsets)


class ByteLevel(PostProcessor):
    """With `trim_offsets`, the token `Ġworld` points at `world` alone. It adds no tokens."""

    add_prefix_space = Setting(checks.boolean)
    trim_offsets = Setting(checks.boolean)
    use_regex = Setting(checks.boolean, default=True)

    def __init__(
        self,
        add_prefix_space: bool | None = None,
        trim_offsets: bool | None = None,
        use_regex: bool | None = None,
        **_ignored: Any,
    ) -> None:
        self.add_prefix_space = add_prefix_space is None or add_prefix_space
        self.trim_offsets = trim_offsets is None or trim_offsets
        self.use_regex = use_regex is None or use_regex

    def _apply(self, parts: list[Table], add_special_tokens: bool) -> list[Table]:
        if self.trim_offsets:
            parts = [trim_offsets(part, self.add_prefix_space) for part in parts]
        return [part.as_sequence(number) for number, part in enumerate(parts)]
