"""Finds added tokens in a text: the leftmost first, and the longest of those that start there."""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import TYPE_CHECKING, Any

from puretok.memo import Memo
from puretok.unicode.classes import WHITE_SPACE, char_class

if TYPE_CHECKING:
    from puretok.added_tokens import Entry

# `(start, stop, id)`. The id is None for the text between tokens.
Stretch = tuple[int, int, int | None]
_Trie = dict[str, Any]  # A character leads to a node, and "" to the token that ends here.

_FEW_NEEDLES = 16


class TokenFinder:
    """`str.find` looks for what the tokens of each first character share; a trie does the rest."""

    def __init__(self, targets: dict[str, tuple[int, Entry]], specials: Container[str]) -> None:
        self._targets = targets
        self._specials = specials
        self._groups: dict[str, list[str]] = {}
        for token in targets:
            self._groups.setdefault(token[0], []).append(token)
        self._needles = {first: _shared_start(group) for first, group in self._groups.items()}
        self._tries = Memo(self._build_trie)

    def _build_trie(self, first: str) -> _Trie:
        root: _Trie = {}
        for token in self._groups[first]:
            node = root
            for char in token[len(self._needles[first]) :]:
                node = node.setdefault(char, {})
            node[""] = token
        return root

    def split(self, text: str, skip_specials: bool) -> list[Stretch]:
        """The tokens and the text between them. No stretch is empty."""
        starts = self._possible_starts(text)
        if not starts:
            return [(0, len(text), None)] if text else []
        stretches: list[Stretch] = []
        done = 0
        for start, token in self._matches(text, starts):
            number, entry = self._targets[token]
            stop = start + len(token)
            if skip_specials and entry.content in self._specials:
                continue
            if entry.single_word and _touches_a_word(text, start, stop):
                continue
            if entry.lstrip:
                start = done + len(text[done:start].rstrip(WHITE_SPACE))
            if entry.rstrip:
                while stop < len(text) and text[stop] in WHITE_SPACE:
                    stop += 1
            if done < start:
                stretches.append((done, start, None))
            if start < stop:
                stretches.append((start, stop, number))
            done = stop
        if done < len(text):
            stretches.append((done, len(text), None))
        return stretches

    def _possible_starts(self, text: str) -> list[int]:
        needles = self._needles
        starts = []
        for first in needles if len(needles) <= _FEW_NEEDLES else needles.keys() & set(text):
            if first in text:
                needle = needles[first]
                at = text.find(needle)
                while at >= 0:
                    starts.append(at)
                    at = text.find(needle, at + 1)
        starts.sort()
        return starts

    def _matches(self, text: str, starts: list[int]) -> Iterator[tuple[int, str]]:
        done = 0
        for start in starts:
            if start < done:
                continue
            first = text[start]
            node: _Trie | None = self._tries[first]
            at = start + len(self._needles[first])
            token = None
            while node is not None:
                token = node.get("", token)
                node = node.get(text[at]) if at < len(text) else None
                at += 1
            if token is not None:
                yield start, token
                done = start + len(token)


def _shared_start(tokens: list[str]) -> str:
    start, last = min(tokens), max(tokens)
    size = next((at for at, char in enumerate(start) if char != last[at]), len(start))
    return start[:size]


def _touches_a_word(text: str, start: int, stop: int) -> bool:
    neighbours = text[max(start - 1, 0) : start] + text[stop : stop + 1]
    return any(char in char_class("word") for char in neighbours)
