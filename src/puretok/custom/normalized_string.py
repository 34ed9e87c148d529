"""The editable, public face of `Aligned`, which custom normalizers and pre-tokenizers work on."""

from __future__ import annotations

from collections.abc import Callable
from itertools import compress
from typing import Any

from puretok import normalizers
from puretok.common import checks
from puretok.component.patterns import Regex, check_pattern, finder_for
from puretok.display.glyphs import escaped
from puretok.errors import ArgumentError, ArgumentTypeError, TokenizerError
from puretok.pre_tokenizers.behaviors import check_behavior, split_spans
from puretok.text.alignment import Aligned, Span
from puretok.unicode.casing import upper

Range = int | Span | slice


def check_function(func: Any, method: str, signature: str) -> None:
    if not callable(func):
        raise ArgumentTypeError(
            f"`{method}` expect a callable with the signature: `{signature}`, "
            f"not {checks.brief(func)}"
        )


class NormalizedString:
    """Text that is edited in place, and remembers where each character came from.

    >>> text = NormalizedString(" Hi")
    >>> text.lowercase()
    >>> text.normalized, text[1:].original
    (' hi', 'Hi')
    """

    def __init__(self, sequence: str) -> None:
        self._held: Aligned | None = Aligned.of(checks.string(sequence, "sequence"))

    @classmethod
    def _of(cls, piece: Aligned) -> NormalizedString:
        normalized = cls.__new__(cls)
        normalized._held = piece
        return normalized

    @classmethod
    def _lend(cls, piece: Aligned, edit: Callable[[NormalizedString], object]) -> Aligned:
        """What `edit` makes of `piece`. A later edit would be lost, so it is refused."""
        normalized = cls._of(piece)
        try:
            edit(normalized)
            return normalized._piece
        finally:
            normalized._held = None

    @property
    def _piece(self) -> Aligned:
        if self._held is None:
            raise TokenizerError("Cannot use a NormalizedStringRefMut outside `normalize`")
        return self._held

    def _update(self, change: Callable[[Aligned], Aligned]) -> None:
        self._held = change(self._piece)

    @property
    def normalized(self) -> str:
        return self._piece.text

    @property
    def original(self) -> str:
        piece = self._piece
        return piece.original[piece.start : piece.end]

    def nfc(self) -> None:
        normalizers.NFC().normalize(self)

    def nfd(self) -> None:
        normalizers.NFD().normalize(self)

    def nfkc(self) -> None:
        normalizers.NFKC().normalize(self)

    def nfkd(self) -> None:
        normalizers.NFKD().normalize(self)

    def lowercase(self) -> None:
        normalizers.Lowercase().normalize(self)

    def uppercase(self) -> None:
        capitals = list(map(upper, self.normalized))
        self._held = self._piece.expanded("".join(capitals), map(len, capitals))

    def strip(self) -> None:
        normalizers.Strip().normalize(self)

    def lstrip(self) -> None:
        normalizers.Strip(right=False).normalize(self)

    def rstrip(self) -> None:
        normalizers.Strip(left=False).normalize(self)

    def prepend(self, s: str) -> None:
        """Put `s` first, unless the text is empty."""
        self._held = self._piece.prepended(checks.string(s, "s"))

    def append(self, s: str) -> None:
        piece = self._piece
        borrowed = [piece.span_before(len(piece.text))] * len(checks.string(s, "s"))
        self._held = piece.rewritten(piece.text + s, [*piece.spans, *borrowed])

    def clear(self) -> None:
        self._held = self._piece.rewritten("", [])

    def replace(self, pattern: str | Regex, content: str) -> None:
        self._held = self._piece.replaced(self._find(pattern), checks.string(content, "content"))

    def filter(self, func: Callable[[str], bool]) -> None:
        """Keep the characters for which `func` is true."""
        check_function(func, "filter", "fn(char) -> bool")
        piece = self._piece
        kept = list(map(func, piece.text))
        text = "".join(compress(piece.text, kept))
        self._held = piece.rewritten(text, list(compress(piece.spans, kept)))

    def map(self, func: Callable[[str], str]) -> None:
        """Replace each character by the first character of what `func` makes of it."""
        check_function(func, "map", "fn(char) -> char")
        piece = self._piece
        results = [checks.string(func(char), "the result of func") for char in piece.text]
        if not all(results):
            raise ArgumentError("func returned an empty string: use filter to drop characters")
        self._held = piece.rewritten("".join(result[0] for result in results))

    def for_each(self, func: Callable[[str], object]) -> None:
        check_function(func, "for_each", "fn(char)")
        for char in self.normalized:
            func(char)

    def split(self, pattern: str | Regex, behavior: str) -> list[NormalizedString]:
        """The parts that `pre_tokenizers.Split(pattern, behavior)` would make."""
        piece = self._piece
        behavior = check_behavior(behavior, "behavior")
        spans = split_spans(self._find(pattern), len(piece.text), behavior)
        return [self._of(piece.slice(start, stop)) for start, stop in spans]

    def _find(self, pattern: str | Regex) -> list[Span]:
        text = self.normalized
        pattern = check_pattern(pattern, "pattern")
        return finder_for(pattern).spans(text) if text and pattern != "" else []

    def slice(self, range: Range) -> NormalizedString | None:
        """A copy of part of the normalized text, or None if that starts past its end."""
        piece = self._piece
        size = len(piece.text)
        start, stop = _bounds(range, size)
        if start == stop == 0 or start == stop < size:
            at = piece.spans[start] >> 1 if size else piece.start
            return self._of(Aligned("", [], piece.original, at, at))
        return self._of(piece.slice(start, stop)) if start < min(stop, size) else None

    def __getitem__(self, range: Range) -> NormalizedString | None:
        return self.slice(range)

    # `__getitem__` never raises IndexError, so a loop that fell back on it would never end.
    __iter__ = None

    def __str__(self) -> str:
        return self.normalized

    def __repr__(self) -> str:
        if self._held is None:
            return "NormalizedString(<no longer usable>)"
        original, normalized = escaped(self.original), escaped(self.normalized)
        return f'NormalizedString(original="{original}", normalized="{normalized}")'


def _bounds(range: Any, size: int) -> Span:
    if isinstance(range, slice):
        return range.indices(size)[:2]
    if isinstance(range, tuple) and len(range) == 2:
        return checks.natural(range[0], "the start"), checks.natural(range[1], "the end")
    if not isinstance(range, int):
        raise checks.wrong_type("range", "an index, a (start, end) pair or a slice", range)
    if range < -size:
        raise ArgumentError(f"index {checks.brief(range)} is before the start of {size} characters")
    start = range + size if range < 0 else range
    return start, start + 1
