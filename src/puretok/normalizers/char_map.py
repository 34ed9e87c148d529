"""A rule about single characters, run over a whole text by `str.translate`."""

from __future__ import annotations

from collections.abc import Callable
from itertools import accumulate, compress

from puretok.common.memo import Memo, look_up
from puretok.text.alignment import Aligned

# A rule returns this for a character whose fate depends on its neighbours. No input holds it.
NEEDS_CONTEXT = "\ud800"


class CharMap:
    def __init__(self, rule: Callable[[str], str]) -> None:
        # None, unlike "", keeps `translate` on its fast path for ASCII.
        self.table: Memo[int, str | None] = Memo(lambda code: rule(chr(code)) or None)
        self._is_kept: Memo[int, int] = Memo(lambda code: int(self.table[code] is not None))
        # For each new character, how far its source lies beyond the last one's: 1, then 0.
        self._steps: Memo[int, str | None] = Memo(
            lambda code: (new := self.table[code]) and "\1".ljust(len(new), "\0")
        )

    def apply_text(self, text: str) -> str:
        return text.translate(self.table)

    def align(self, piece: Aligned, text: str) -> Aligned:
        """`text`, which this map made of `piece`, with its spans."""
        if len(text) == len(piece.text) and not self.drops_any_of(piece.text):
            return piece.rewritten(text)
        spans = piece.spans
        steps = piece.text.translate(self._steps).encode()
        if steps.count(1) < len(spans):
            spans = list(compress(spans, piece.text.translate(self._is_kept).encode()))
        sources = list(accumulate(steps[1:], initial=0)) if steps else []
        return piece.rewritten(text, look_up(list(spans), sources))

    def drops_any_of(self, text: str) -> bool:
        return not all(self.table[ord(char)] for char in set(text))
