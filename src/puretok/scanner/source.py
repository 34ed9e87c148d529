"""A cursor over a pattern's text, the limits on patterns, and errors that point into one."""

from __future__ import annotations

from puretok.errors import ArgumentError, UnsupportedComponent

# The longest published pattern has some 400 characters, nests 4 deep and repeats 512 times.
MAX_LENGTH = 20_000
MAX_DEPTH = 50
MAX_REPEAT = 10_000
MAX_RANGES = 200_000
MAX_STEPS = 20_000

DIGITS = "0123456789"


class Source:
    __slots__ = ("_depth", "_ranges", "at", "deepest", "pattern")

    def __init__(self, pattern: str) -> None:
        self.pattern = pattern
        self.at = 0
        self.deepest = 0  # The deepest level within the item being read, quantifiers included.
        self._depth = 0
        self._ranges = 0
        if len(pattern) > MAX_LENGTH:
            raise self.unsupported(f"a length over {MAX_LENGTH:,} characters", MAX_LENGTH)

    def peek(self, ahead: int = 0) -> str:
        """The coming character, or "" at the end."""
        return self.pattern[self.at + ahead : self.at + ahead + 1]

    def sees(self, prefix: str | tuple[str, ...]) -> bool:
        return self.pattern.startswith(prefix, self.at)

    def skip(self, prefix: str) -> bool:
        found = self.pattern.startswith(prefix, self.at)
        if found:
            self.at += len(prefix)
        return found

    def take(self, inside: str, start: int) -> str:
        """The next character of the construct `inside`, which opened at `start`."""
        if self.at >= len(self.pattern):
            raise self.malformed(f"an unfinished {inside}", start)
        self.at += 1
        return self.pattern[self.at - 1]

    def take_run(self, allowed: str, most: int = MAX_LENGTH) -> str:
        start = self.at
        stop = min(start + most, len(self.pattern))
        while self.at < stop and self.pattern[self.at] in allowed:
            self.at += 1
        return self.pattern[start : self.at]

    def take_until(self, closer: str, inside: str, start: int) -> str:
        stop = self.pattern.find(closer, self.at)
        if stop < 0:
            raise self.malformed(f"an unfinished {inside}", start)
        taken = self.pattern[self.at : stop]
        self.at = stop + len(closer)
        return taken

    def begin_item(self) -> int:
        """Starts measuring `deepest` afresh, and gives its last value."""
        before, self.deepest = self.deepest, self._depth
        return before

    def reach(self, level: int, start: int) -> None:
        if level > MAX_DEPTH:
            raise self.unsupported(f"nesting over {MAX_DEPTH} levels deep", start)
        self.deepest = max(self.deepest, level)

    def descend(self, start: int) -> None:
        self._depth += 1
        self.reach(self._depth, start)

    def ascend(self) -> None:
        self._depth -= 1

    def count_ranges(self, count: int, start: int) -> None:
        self._ranges += count
        if self._ranges > MAX_RANGES:
            raise self.unsupported(f"classes of over {MAX_RANGES:,} ranges in all", start)

    def malformed(self, what: str, position: int) -> ArgumentError:
        return ArgumentError(
            f"the pattern {quoted(self.pattern)} is malformed: {what} at position {position}"
        )

    def unsupported(self, what: str, position: int) -> UnsupportedComponent:
        return refusal(self.pattern, f"{what} at position {position}")


def refusal(pattern: str, what: str) -> UnsupportedComponent:
    return UnsupportedComponent(
        f"the pattern {quoted(pattern)} has {what}, which puretok cannot run exactly; "
        "rewrite the pattern without it"
    )


def quoted(pattern: str) -> str:
    """The pattern as it was typed, on one short line."""
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in pattern[:100])
    return f'"{shown}..."' if len(pattern) > 100 else f'"{shown}"'
