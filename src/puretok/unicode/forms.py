"""NFC, NFD, NFKC and NFKD as the reference computes and aligns them.

The reference's tables are older than any host's, and it leaves newer characters alone. Unicode
never changes how an existing character normalizes, so the pinned data only lists the characters
that the reference knows, and the host says what each of those does.

Text is normalized in stretches: a character, and those after it that can reorder or fuse with it.
Most stretches are one character long, and `str.translate` handles these.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, groupby
from operator import not_, sub
from typing import Literal
from unicodedata import is_normalized

from puretok.memo import Memo, TextMemo
from puretok.unicode.charset import CharSet
from puretok.unicode.packing import unpack

FormName = Literal["NFC", "NFD", "NFKC", "NFKD"]

# What a translation table gives for a character that depends on the one before. No text holds it.
_DEPENDENT = "\ud800"


def normalize(form: FormName, text: str) -> str:
    """`text` in the given form."""
    # What is normalized by newer tables is by older ones too. This test takes linear time, which
    # `unicodedata.normalize` does not.
    if text.isascii() or is_normalized(form, text):
        return text
    tables = _FORMS[form]
    result = text.translate(tables.results)
    return tables.by_stretches(text)[0] if _DEPENDENT in result else result


def normalize_aligned(form: FormName, text: str) -> tuple[str, list[int] | None]:
    """The normalized text and, for each of its characters, the index in `text` of its source.

    The indices are None when they would be 0, 1, 2... to the end of `text`. The reference hands
    them out in order, so marks that change places do not take their spans with them.

    >>> normalize_aligned("NFKC", "ﬁe\\u0301s")
    ('fiés', [0, 0, 1, 3])
    """
    if text.isascii() or is_normalized(form, text):
        return text, None
    tables = _FORMS[form]
    result = text.translate(tables.results)
    if _DEPENDENT in result:
        result, uses = tables.by_stretches(text)
    elif len(result) == len(text):
        return result, None
    else:
        uses = text.translate(tables.uses)
    return result, _sources(uses.encode(), len(text))


def is_starter_after(form: FormName, char: str) -> bool:
    """Whether `char` decomposes into starters alone, so that no part of it can ever reorder."""
    return not any(map(_COMBINING_CLASS.__getitem__, _FORMS[form].parts[char]))


def _sources(uses: bytes, length: int) -> list[int] | None:
    """Turn how many input characters each output character uses up into their indices.

    An output character takes the first that it uses up or, using none, the last one used.
    """
    ones, zeros = uses.count(1), uses.count(0)
    if ones == len(uses) == length:
        return None
    if ones + zeros == len(uses):
        return list(accumulate(uses, initial=-1))[1:]
    return list(map(sub, accumulate(uses, initial=0), map(not_, uses)))


class _Form:
    """One form's tables, filled as characters turn up.

    Beside each result go its uses: a string with one code point for each output character, the
    number of input characters that it uses up.
    """

    def __init__(self, name: str) -> None:
        self._composes = name.endswith("C")
        self._compatible = "K" in name
        self.parts = Memo(self._decompose)
        self.results = Memo(self._result_alone)
        self.uses = Memo(self._uses_alone)
        self._dependence = Memo(self._dependence_code)
        self._stretches = TextMemo(self._normalize_stretch, budget=300_000)

    def by_stretches(self, text: str) -> tuple[str, str]:
        """The result and its uses, for a text in which characters act on each other."""
        results: list[str] = []
        uses: list[str] = []
        done = 0
        for start, stop in self._long_stretches(text):
            between = text[done:start]
            result, used = self._stretches[text[start:stop]]
            results += (between.translate(self.results), result)
            uses += (between.translate(self.uses), used)
            done = stop
        results.append(text[done:].translate(self.results))
        uses.append(text[done:].translate(self.uses))
        return "".join(results), "".join(uses)

    def _long_stretches(self, text: str) -> Iterator[tuple[int, int]]:
        find = (text.translate(self._dependence) + ".").find
        stop = 0
        while (first := find("d", stop)) >= 0:
            stop = find(".", first)
            yield max(first - 1, 0), stop

    def _dependence_code(self, code: int) -> str:
        first = self.parts[chr(code)][0]
        fuses = self._composes and first in _known("composing_starters")
        return "d" if fuses or _COMBINING_CLASS[first] else "."

    def _result_alone(self, code: int) -> str:
        if self._dependence[code] == "d":
            return _DEPENDENT
        char = chr(code)
        return char if self.parts[char] == char else self._normalize_stretch(char)[0]

    def _uses_alone(self, code: int) -> str:
        return "\1".ljust(len(self.results[code]), "\0")

    def _decompose(self, char: str) -> str:
        if char not in _known("compatible" if self._compatible else "canonical"):
            return char
        return unicodedata.normalize("NFKD" if self._compatible else "NFD", char)

    def _normalize_stretch(self, stretch: str) -> tuple[str, str]:
        """The definition: decompose, put marks in order, compose."""
        parts = list(map(self.parts.__getitem__, stretch))
        chars = "".join(parts)
        uses = [int(index == 0) for part in parts for index in range(len(part))]
        classes = list(map(_COMBINING_CLASS.__getitem__, chars))
        order: list[int] = []
        for _, run in groupby(range(len(chars)), lambda index: classes[index] > 0):
            order += sorted(run, key=classes.__getitem__)
        ordered, uses = [chars[index] for index in order], [uses[index] for index in order]
        if self._composes:
            ordered, uses = _compose(ordered, uses)
        return "".join(ordered), bytes(uses).decode()


def _compose(parts: list[str], part_uses: list[int]) -> tuple[list[str], list[int]]:
    chars: list[str] = []
    uses: list[int] = []
    starter = -1
    # The class of the last mark kept since the starter. It shields the starter from its like.
    blocked_up_to = -1
    for char, used in zip(parts, part_uses, strict=True):
        rank = _COMBINING_CLASS[char]
        if starter >= 0 and rank > blocked_up_to and (fused := _fuse(chars[starter], char)):
            chars[starter] = fused
            uses[starter] += used
            continue
        if rank:
            blocked_up_to = rank
        else:
            starter, blocked_up_to = len(chars), -1
        chars.append(char)
        uses.append(used)
    return chars, uses


def _fuse(starter: str, char: str) -> str | None:
    fused = unicodedata.normalize("NFC", starter + char)
    return fused if len(fused) == 1 and fused in _known("canonical") else None


@cache
def _known(name: str) -> CharSet:
    from puretok.unicode.data.forms import TABLES

    return CharSet(unpack(TABLES[name]))


_COMBINING_CLASS: Memo[str, int] = Memo(
    lambda char: unicodedata.combining(char) if char in _known("marks") else 0
)
_FORMS: Memo[str, _Form] = Memo(_Form)
