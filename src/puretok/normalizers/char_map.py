"""A rule about single characters, run over a whole text by `str.translate`."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from itertools import accumulate, compress
from operator import not_

from puretok.common.memo import Memo, look_up
from puretok.text.alignment import Aligned

# A rule returns this for a character whose fate depends on its neighbours. No input holds it.
NEEDS_CONTEXT = "\ud800"
_LONG_TEXT = 200
_ASCII = bytes(range(0x80))


def _beyond_ascii(text: str) -> str:
    return text.encode().translate(None, _ASCII).decode()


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
        if len(text) > _LONG_TEXT and not text.isascii() and self._for_ascii_bytes:
            # One dash or curly quote would cost `str.translate` its fast path.
            others = _beyond_ascii(text)
            if len(others) < len(text) // 4 and others.translate(self.table) == others:
                return text.encode().translate(*self._for_ascii_bytes).decode()
        return text.translate(self.table)

    @cached_property
    def _for_ascii_bytes(self) -> tuple[bytes, bytes] | None:
        """What `bytes.translate` needs to do the same to ASCII, if it can."""
        results = [self.table[code] for code in _ASCII]
        table = "".join(result or "?" for result in results)
        if len(table) != len(_ASCII) or not table.isascii():
            return None
        dropped = bytes(compress(_ASCII, map(not_, results)))
        return bytes.maketrans(_ASCII, table.encode()), dropped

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
        if len(text) > _LONG_TEXT and self._for_ascii_bytes:
            data = text.encode()
            if len(data.translate(None, self._for_ascii_bytes[1])) < len(data):
                return True
            text = _beyond_ascii(text)
        return not all(self.table[ord(char)] for char in set(text))
