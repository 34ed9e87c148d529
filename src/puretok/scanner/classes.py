r"""Reads sets of characters: `\w`, `\p{Han}`, `[a-z&&[^aeiou]]`, `[[:alpha:]]`."""

from __future__ import annotations

from puretok.scanner.escapes import read_literal
from puretok.scanner.source import Source
from puretok.unicode import properties
from puretok.unicode.charset import CharSet

SHORTHANDS = {"d": "digit", "h": "xdigit", "s": "space", "w": "word"}
# The option that narrows a shorthand to ASCII. `(?P)` narrows all of them, and POSIX brackets too.
ASCII_OPTIONS = {"digit": "D", "space": "S", "word": "W"}
POSIX_PROPERTIES = {
    *("alnum", "alpha", "blank", "cntrl", "digit", "graph", "lower"),
    *("posixpunct", "print", "space", "upper", "word", "xdigit"),
}
ASCII = CharSet((0, 0x80))


class ClassReader:
    """`options` below are the letters of the inline options in force."""

    def __init__(self, source: Source, word: CharSet | None) -> None:
        self._source = source
        self._word = word

    def word(self, options: frozenset[str]) -> CharSet:
        r"""What `\w` and `\b` take for a word character, outside brackets."""
        word = properties.bare_word() if self._word is None else self._word
        return _narrowed(word, "word", options)

    def read_shorthand(self, options: frozenset[str], bracketed: bool = False) -> CharSet | None:
        r"""Reads `\d`, `\P{L}` and the like. Gives None, and stays put, at any other escape."""
        source = self._source
        start = source.at
        letter = source.peek(1)
        negated = letter.isupper()
        if source.skip(r"\p{") or source.skip(r"\P{"):
            negated ^= source.skip("^")
            name = source.take_until("}", "property", start)
        elif letter.isascii() and letter.lower() in SHORTHANDS:
            source.at += 2
            name = SHORTHANDS[letter.lower()]
        else:
            return None
        chars = None if ":" in name else properties.named(name)
        if chars is None:
            raise source.malformed(f"the unknown property {name[:40]!r}", start)
        name = properties.loose(name)
        if name == "word" and (self._word is not None or not bracketed):
            chars = self.word(options)
        elif name in POSIX_PROPERTIES:
            chars = _narrowed(chars, name, options)
        source.count_ranges(len(chars.bounds) // 2, start)
        return ~chars if negated else chars

    def read_brackets(self, options: frozenset[str]) -> tuple[CharSet, bool]:
        """The set between the brackets, and whether `^` negates it (after any case folding)."""
        source = self._source
        start = source.at
        source.descend(start)
        source.at += 1
        negated = source.skip("^")
        chars = self._read_union(options, start, first=True)
        while source.skip("&&"):
            chars &= self._read_union(options, start, first=False)
            source.count_ranges(len(chars.bounds) // 2, start)
        source.at += 1
        source.ascend()
        return chars, negated

    def _read_union(self, options: frozenset[str], start: int, first: bool) -> CharSet:
        source = self._source
        ranges: list[tuple[int, int]] = []
        # A bracket that comes first is a member.
        while not source.sees("&&" if first else ("]", "&&")):
            first = False
            at = source.at
            if (chars := self._read_set(options)) is not None:
                ranges += chars.ranges()
                if source.pattern[at] != "[" and self._sees_range():
                    raise source.malformed("a range that starts with a class", at)
                continue
            *others, low = self._read_characters(start)
            high = low
            if self._sees_range():
                source.at += 1
                if source.sees("[") and self._posix_name() is None:
                    raise source.unsupported("a range that ends with a bracket", at)
                if self._read_set(options) is not None:
                    raise source.malformed("a range that ends with a class", at)
                high, *rest = self._read_characters(start)
                if others or rest:
                    raise source.unsupported("a range with a list of code points", at)
                if high < low:
                    raise source.malformed("a range that runs backwards", at)
            ranges += [(ord(char), ord(char) + 1) for char in others]
            ranges.append((ord(low), ord(high) + 1))
        return CharSet.from_ranges(ranges)

    def _sees_range(self) -> bool:
        return self._source.sees("-") and not self._source.sees(("-]", "-&&"))

    def _read_set(self, options: frozenset[str]) -> CharSet | None:
        source = self._source
        start = source.at
        if source.sees("\\"):
            return self.read_shorthand(options, bracketed=True)
        if not source.sees("["):
            return None
        if (name := self._posix_name()) is None:
            chars, negated = self.read_brackets(options)
        else:
            source.at += len(name) + len("[::]")
            negated = name.startswith("^")
            name = name.removeprefix("^")
            found = properties.named(f":{name}:") if name.islower() else None
            if found is None:
                raise source.malformed(f"the unknown POSIX bracket {name[:40]!r}", start)
            chars = _narrowed(found, name, options)
            if source.sees("-") and self._sees_range():
                raise source.malformed("a range that starts with a class", start)
        source.count_ranges(len(chars.bounds) // 2, start)
        return ~chars if negated else chars

    def _posix_name(self) -> str | None:
        source = self._source
        if not source.sees("[:"):
            return None
        stop = source.pattern.find(":", source.at + 2)
        name = source.pattern[source.at + 2 : stop]
        closed = stop > 0 and source.pattern.startswith(":]", stop)
        return name if closed and name.removeprefix("^").isalpha() else None

    def _read_characters(self, start: int) -> list[str]:
        source = self._source
        if source.skip(r"\b"):
            return ["\b"]
        return list(read_literal(source) if source.sees("\\") else source.take("class", start))


def _narrowed(chars: CharSet, name: str, options: frozenset[str]) -> CharSet:
    return chars & ASCII if "P" in options or ASCII_OPTIONS.get(name) in options else chars
