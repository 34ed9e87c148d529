"""SentencePiece's compiled replacement table.

The blob is a 32-bit size, a double-array trie of that many bytes over UTF-8 keys, and the
replacement strings, each ended by a zero byte. A trie unit is either a node (label in bits 0-7,
"a key ends here" in bit 8, the XOR distance to its children above) or, with bit 31 set, a leaf
that holds the position of a replacement.
"""

from __future__ import annotations

import sys
from array import array

from puretok.errors import ArgumentError, InvalidTokenizerFile

_LEAF = 1 << 31
_KEY_ENDS = 1 << 8
_FAR = 1 << 9


def _distance(unit: int) -> int:
    return unit >> 10 << 8 if unit & _FAR else unit >> 10


def _damaged(how: str) -> str:
    return f"precompiled_charsmap is damaged ({how}): get a fresh copy of the file"


class Charsmap:
    def __init__(self, blob: bytes) -> None:
        size = int.from_bytes(blob[:4], "little")
        if size == 0 or size % 4 or 4 + size > len(blob):
            raise ArgumentError(_damaged(f"a trie of {size} bytes in a map of {len(blob)}"))
        self._units = array("I", blob[4 : 4 + size])
        if sys.byteorder == "big":
            self._units.byteswap()
        self._strings = blob[4 + size :]
        try:
            self._strings.decode()
        except UnicodeDecodeError:
            raise ArgumentError(_damaged("its replacements are not UTF-8")) from None
        if _distance(self._units[0]) >= len(self._units):
            raise ArgumentError(_damaged("its root points outside the trie"))
        if max(self._units) - _LEAF >= len(self._strings):
            raise ArgumentError(_damaged("its replacements are cut short"))

    def replacement(self, text: str) -> str | None:
        """What the shortest key that begins `text` is replaced by."""
        leaf = self._walk(text)
        if leaf is None or leaf < 0:
            return None
        stop = self._strings.find(0, leaf)
        try:
            return self._strings[leaf : stop if stop >= 0 else None].decode()
        except UnicodeDecodeError:
            raise InvalidTokenizerFile(_damaged("a replacement starts mid-character")) from None

    def ignores(self, char: str) -> bool:
        """Whether no key can match at `char`, whatever follows it."""
        return self._walk(char) is None

    def _walk(self, text: str) -> int | None:
        """The first leaf's value; -1 if the text ends inside the trie; None if it leaves it."""
        units = self._units
        position = _distance(units[0])
        try:
            for byte in text.encode():
                unit = units[position ^ byte]
                if byte == 0 or unit & (_LEAF | 0xFF) != byte:
                    return None
                position ^= byte ^ _distance(unit)
                if unit & _KEY_ENDS:
                    return units[position] & ~_LEAF
        except IndexError:
            raise InvalidTokenizerFile(_damaged("a node points outside the trie")) from None
        return -1
