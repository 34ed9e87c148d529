"""Where a word can be cut: between two characters that no token holds side by side.

No token can lie across such a place, so the sides can be encoded, and cached, apart. Parts repeat
far more than words do.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Sequence
from itertools import pairwise

from puretok.common.memo import Memo, TextMemo, flatten, look_up
from puretok.text.cuts import BEYOND_ASCII, Cut

APART = "\ud800"  # No text holds it.
ASCII = "".join(map(chr, range(0x80)))
# What stands between tokens, and the bytes that begin no character.
_NEVER_FIRST = frozenset([APART, "\udcff", *map(chr, range(0xDC80, 0xDCC0))])
_SHORT_WORD = 5
_CLASSES = (
    *" \n\r\t",
    "".join(filter(str.isalpha, ASCII)),
    "0123456789",
    "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~",
    "".join(char for char in ASCII if not char.isprintable() and char not in "\n\r\t"),
)
_WIDE, _BETWEEN = len(_CLASSES), len(_CLASSES) + 1  # Beyond ASCII, and between two tokens.


class Joins:
    """`spelt` holds the tokens, kept apart. Any two characters of `plain` are taken to join.

    With `in_bytes`, a token may begin or end inside a character. Its stray bytes are then written
    as `surrogateescape` does, and stand for every character that ends or begins with them.
    """

    def __init__(
        self, spelt: str, plain: str, encode: Callable[[str], Sequence[int]], in_bytes: bool = False
    ) -> None:
        self.followers: dict[str, list[str]] = {}
        for before, after in set(pairwise(spelt)):
            self.followers.setdefault(before, []).append(after)
        self._plain = frozenset(plain)
        self._in_bytes = in_bytes
        self._characters = Memo(self._study)
        self._parts = TextMemo(encode)
        self._runs = TextMemo[str, Sequence[int]](lambda run: self._by_pairs(run) if run else ())
        self._ending_runs = Memo[int, str](
            lambda code: chr(code) if self._characters[chr(code)][1] else chr(code) + APART
        )

    def _study(self, char: str) -> tuple[str, frozenset[str]]:
        """The first byte of a character, and what may follow the character in a token."""
        first_byte, followers = "", frozenset(self.followers.get(char, ()))
        if char in self._plain:
            followers |= self._plain
        elif self._in_bytes:
            strays = char.encode().decode("ascii", "surrogateescape")
            first_byte = strays[0]
            followers = followers.union(self.followers.get(strays[-1], ()))
        return first_byte, followers - _NEVER_FIRST

    def may_join(self, before: str, after: str) -> bool:
        return not self._characters[before][1].isdisjoint((after, self._characters[after][0]))

    def in_parts(self, word: str) -> Sequence[int]:
        # In a script whose characters mostly join nothing, C can do most of the cutting.
        if len(word) > _SHORT_WORD and not self._characters[word[len(word) // 2]][1]:
            runs = word.translate(self._ending_runs).split(APART)
            return tuple(flatten(look_up(self._runs, runs)))
        return self._by_pairs(word)

    def _by_pairs(self, word: str) -> Sequence[int]:
        characters, parts = self._characters, self._parts
        ids: list[int] = []
        start = stop = 0
        followers: Container[str] = word  # So that nothing is cut before the first character.
        for char in word:
            first_byte, its_followers = characters[char]
            if char not in followers and first_byte not in followers:
                ids += parts[word[start:stop]]
                start = stop
            followers = its_followers
            stop += 1  # noqa: SIM113 (faster than `enumerate`)
        return (*ids, *parts[word[start:]]) if start else parts[word]


def beyond_ascii(tokens: Iterable[str], space: str) -> list[str]:
    return [token for token in tokens if not token.lstrip(space).isascii()]


def cuts_by_class(
    tokens: Iterable[str], space: str, marks: str, vanishing: str | None
) -> dict[str, Cut]:
    """The cuts before each of the ASCII `marks`, such as between a letter and punctuation.

    A character that has no token may vanish, and let its neighbours meet: `vanishing` then lists
    those of ASCII.
    """
    codes = bytearray([_WIDE] * 0xFF + [_BETWEEN])
    for code, members in enumerate(_CLASSES):
        for char in members:
            codes[ord(char)] = code
    coded = "\udcff".join(tokens).replace(space, " ").encode("utf-8", "surrogateescape")
    between = bytes([_BETWEEN])
    coded = between.join(set(coded.translate(codes).split(between)))
    cuts: dict[str, Cut] = {}
    for code, members in enumerate(_CLASSES):
        joined = (each for at, each in enumerate(_CLASSES) if bytes([at, code]) in coded)
        unsafe = frozenset("".join(joined) + (vanishing or ""))
        is_wide = vanishing is not None or bytes([_WIDE, code]) in coded
        cut = Cut(unsafe, True, (BEYOND_ASCII,) if is_wide else ())
        cuts |= {mark: cut for mark in members if mark in marks}
    return cuts
