"""Groups characters into the classes that a pattern can tell apart, and codes text by class."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate, pairwise
from operator import xor

from puretok.unicode.charset import CODE_POINT_END, CharSet

# One code for each character of a text. A tuple only where there are more than 256 classes.
Codes = bytes | tuple[int, ...]

# The code of characters in no set. Nothing reads them, so it also stands for the text's ends.
OUTSIDE = 0
BASIC_PLANE_END = 0x10000


class Alphabet:
    """`members[code]` has bit `n` set when the class belongs to the pattern's `n`th set."""

    def __init__(self, sets: Iterable[CharSet]) -> None:
        flips = {0: 0}
        for number, chars in enumerate(sets):
            bit = 1 << number
            for bound in chars.bounds:
                flips[bound] = flips.get(bound, 0) ^ bit
        flips.pop(CODE_POINT_END, None)
        self._starts = sorted(flips)
        memberships = list(accumulate(map(flips.__getitem__, self._starts), xor))
        self.members = list(dict.fromkeys([0, *memberships]))
        codes = {membership: code for code, membership in enumerate(self.members)}
        self._codes = list(map(codes.__getitem__, memberships))
        self.fits_bytes = len(codes) <= 256
        self._table = self.table_below(256) if self.fits_bytes else b""
        self.ascii_table = self._table
        beyond_ascii = self._codes[bisect_right(self._starts, 0x80) - 1 :]
        self._only_ascii_matters = set(beyond_ascii) == {self.code("?")}

    def code(self, char: str) -> int:
        return self._codes[bisect_right(self._starts, ord(char)) - 1]

    def encode(self, text: str) -> Codes:
        if not self.fits_bytes:
            return tuple(map(self.code, text))
        if text.isascii():
            return text.encode().translate(self.ascii_table)
        if self._only_ascii_matters:
            return text.encode("ascii", "replace").translate(self.ascii_table)
        try:
            return text.translate(self._table).encode("latin-1")
        except UnicodeEncodeError:
            # `translate` left a character past the table's end as it was. Most texts never need
            # the whole megabyte.
            basic = ord(max(text)) < BASIC_PLANE_END
            self._table = self.table_below(BASIC_PLANE_END if basic else CODE_POINT_END)
            return self.encode(text)

    def merging(self, sets: int) -> bytes:
        """A translation that gives one code to all classes that agree on the bit mask `sets`."""
        firsts: dict[int, int] = {}
        merged = [firsts.setdefault(bits & sets, code) for code, bits in enumerate(self.members)]
        return bytes(merged).ljust(256, b"\0")

    def table_below(self, end: int) -> bytes:
        starts = self._starts[: bisect_right(self._starts, end - 1)]
        runs = zip(self._codes, pairwise([*starts, end]), strict=False)
        return b"".join([code.to_bytes() * (stop - start) for code, (start, stop) in runs])
