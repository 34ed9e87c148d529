"""Small decoders that are meant as steps of a `Sequence`."""

from __future__ import annotations

from functools import cached_property

from puretok.common import checks
from puretok.common.memo import TextMemo, look_up
from puretok.component.base import Setting
from puretok.component.patterns import Regex, check_pattern, finder_for, save_pattern
from puretok.decoders.base import Decoder


class Fuse(Decoder):
    """Joins all tokens into one."""

    def _apply(self, tokens: list[str]) -> list[str]:
        return ["".join(tokens)]


class Replace(Decoder):
    """Replaces each match of a string or a `Regex` by `content`, token by token."""

    _pattern = Setting(check_pattern, key="pattern", save=save_pattern)
    _content = Setting(checks.string, key="content")

    def __init__(self, pattern: str | Regex, content: str) -> None:
        self._pattern = check_pattern(pattern, "pattern")
        self._content = checks.string(content, "content")

    @cached_property
    def _replaced(self) -> TextMemo[str, str]:
        finder, content = finder_for(self._pattern), self._content
        return TextMemo(lambda token: token and finder.replace(token, content))

    def _apply(self, tokens: list[str]) -> list[str]:
        return list(look_up(self._replaced, tokens))


class Strip(Decoder):
    """Removes up to `left` leading and `right` trailing copies of `content` from each token."""

    content = Setting(checks.character)
    start = Setting(checks.natural)
    stop = Setting(checks.natural)

    def __init__(self, content: str = " ", left: int = 0, right: int = 0) -> None:
        self.content = content
        self.start = left
        self.stop = right

    def _apply(self, tokens: list[str]) -> list[str]:
        return list(map(self._strip, tokens))

    def _strip(self, token: str) -> str:
        token = token[: self.start].lstrip(self.content) + token[self.start :]
        kept = max(len(token) - self.stop, 0)
        return token[:kept] + token[kept:].rstrip(self.content)
