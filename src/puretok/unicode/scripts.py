"""Scripts as `UnicodeScripts` sees them: kana and the long-vowel mark U+30FC count as Han."""

from bisect import bisect_right
from functools import cache

from puretok.unicode.packing import unpack

# The key of the space and of characters that the reference does not know.
ANY_SCRIPT = 0


def script_key(char: str) -> int:
    """A number below 256 that two characters share when they are of one script."""
    starts, keys = _runs()
    return keys[bisect_right(starts, ord(char)) - 1]


@cache
def _runs() -> tuple[list[int], list[int]]:
    from puretok.unicode.data.scripts import TABLES

    return unpack(TABLES["starts"]), [int(key, 16) for key in TABLES["keys"].split()]
