"""Tokens that are added on top of the model's vocabulary and kept whole."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from puretok.common import checks
from puretok.common.checks import Json, ignores_unknown_options
from puretok.common.memo import Memo
from puretok.component.base import field
from puretok.errors import ArgumentError
from puretok.unicode.classes import WHITE_SPACE, char_class

if TYPE_CHECKING:
    from puretok.models import Model
    from puretok.normalizers import Normalizer

# `(start, stop, id)`. The id is None for the text between tokens.
Stretch = tuple[int, int, int | None]
_Trie = dict[str, Any]  # A character leads to a node, and "" to the token that ends here.

_FEW_NEEDLES = 16
_MOST_REPEATED = 1 << 28


class Entry(NamedTuple):
    """An `AddedToken` as a tokenizer keeps it, with the fields in a file's order."""

    content: str
    single_word: bool
    lstrip: bool
    rstrip: bool
    normalized: bool
    special: bool

    @classmethod
    def from_json(cls, document: Json) -> Entry:
        flags = (field(document, name, checks.boolean) for name in cls._fields[1:])
        return cls(field(document, "content", checks.string), *flags)


class AddedToken:
    """A token that is found in the text before the model runs.

    `single_word` matches only outside words. `lstrip` and `rstrip` take in the whitespace beside
    it. `normalized` matches in the normalized text, and by default is the opposite of `special`.
    `special` lets `decode` skip it.
    """

    @ignores_unknown_options
    def __init__(
        self,
        content: str | None = None,
        single_word: bool = False,
        lstrip: bool = False,
        rstrip: bool = False,
        normalized: bool | None = None,
        special: bool = False,
    ) -> None:
        self.content = checks.string("" if content is None else content, "content")
        self.single_word = checks.boolean(single_word, "single_word")
        self.lstrip = checks.boolean(lstrip, "lstrip")
        self.rstrip = checks.boolean(rstrip, "rstrip")
        self._normalized = checks.optional(checks.boolean)(normalized, "normalized")
        self.special = checks.boolean(special, "special")

    @property
    def normalized(self) -> bool:
        return not self.special if self._normalized is None else self._normalized

    def _entry(self) -> Entry:
        return Entry(
            self.content, self.single_word, self.lstrip, self.rstrip, self.normalized, self.special
        )

    def __copy__(self) -> AddedToken:
        """Unlike a pickle, it keeps `normalized` following `special`."""
        twin = AddedToken()
        vars(twin).update(vars(self))
        return twin

    def __getstate__(self) -> dict[str, Any]:
        return self._entry()._asdict()

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(vars(AddedToken(**state)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, AddedToken) and self._entry() == other._entry()

    def __hash__(self) -> int:
        return hash(self.content)

    def __str__(self) -> str:
        return self.content

    def __repr__(self) -> str:
        from puretok.display.glyphs import escaped

        return (
            f'AddedToken("{escaped(self.content)}", rstrip={self.rstrip}, lstrip={self.lstrip}, '
            f"single_word={self.single_word}, normalized={self.normalized}, special={self.special})"
        )


def entries_of(tokens: Any, special: bool) -> list[Entry]:
    """As in the reference, `special` also marks the caller's own `AddedToken`s as special."""
    checked = checks.list_of(_check_token)(tokens, "tokens")
    for token in checked:
        token.special |= special
    return [token._entry() for token in checked]


def _check_token(token: Any, name: str) -> AddedToken:
    if not isinstance(token, str | AddedToken):
        raise checks.wrong_type(name, "a str or an AddedToken", token)
    return AddedToken(token) if isinstance(token, str) else token


class AddedVocabulary:
    """A tokenizer's added tokens. It never changes: `extended` returns a new one."""

    def __init__(self) -> None:
        self.ids: dict[str, int] = {}
        self.entries: dict[int, Entry] = {}
        # A token is searched for in each form it was ever added in, as the reference does, and
        # with the normalizer of the last addition.
        self.specials: dict[str, Entry] = {}
        self._ordinary: list[Entry] = []
        self._normalizer: Normalizer | None = None

    def extended(
        self, entries: Iterable[Entry], model: Model, normalizer: Normalizer | None
    ) -> tuple[AddedVocabulary, int]:
        """The vocabulary with `entries` added, and how many of them changed something."""
        entries = [entry for entry in entries if entry.content]
        new = AddedVocabulary()
        new.ids, new.entries = self.ids.copy(), self.entries.copy()
        new.specials, new._ordinary = self.specials.copy(), self._ordinary.copy()
        new._normalizer = None if normalizer is None else normalizer._frozen()
        for entry in entries:
            if entry.special:
                new.specials.setdefault(entry.content, entry)
        next_id = max(model._size(), max(new.ids.values(), default=-1) + 1)
        changed = 0
        for entry in entries:
            number = new.ids.get(entry.content, model._vocabulary.ids.get(entry.content, next_id))
            if new.entries.get(number) == entry:
                continue
            changed += 1
            next_id = max(next_id, number + 1)
            new.ids[entry.content] = number
            new.entries[number] = entry
            if entry.content not in new.specials:
                new._ordinary.append(entry)
        return new, changed

    @cached_property
    def in_original(self) -> TokenFinder | None:
        return self._finder(normalized=False)

    @cached_property
    def in_normalized(self) -> TokenFinder | None:
        return self._finder(normalized=True)

    def _finder(self, normalized: bool) -> TokenFinder | None:
        targets: dict[str, tuple[int, Entry]] = {}
        for entry in (*self.specials.values(), *self._ordinary):
            if entry.normalized == normalized:
                text = entry.content
                if normalized and self._normalizer is not None:
                    text = self._normalizer._apply_text(text)
                if text:  # One that normalizes to nothing would match everywhere.
                    number = self.ids[entry.content]
                    targets.setdefault(text, (number, self.entries[number]))
        return TokenFinder(targets, self.specials.keys()) if targets else None

    def state(self) -> dict[str, Any]:
        """Everything, as a pickle keeps it. `to_json` leaves out how the tokens came to be."""
        return {
            "ids": self.ids,
            "entries": {number: tuple(entry) for number, entry in self.entries.items()},
            "specials": list(map(tuple, self.specials.values())),
            "ordinary": list(map(tuple, self._ordinary)),
            "normalizer": self._normalizer,
        }

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> AddedVocabulary:
        added = cls()
        added.ids = state["ids"]
        added.entries = {number: Entry(*fields) for number, fields in state["entries"].items()}
        added.specials = {fields[0]: Entry(*fields) for fields in state["specials"]}
        added._ordinary = [Entry(*fields) for fields in state["ordinary"]]
        added._normalizer = state["normalizer"]
        return added

    def to_json(self) -> list[Json]:
        # Of special tokens that share an id, the one that it decodes to comes last.
        shadowed = [
            (self.ids[text], entry)
            for text, entry in self.specials.items()
            if self.entries[self.ids[text]].content != text
        ]
        listed = sorted([*shadowed, *self.entries.items()], key=lambda pair: pair[0])
        return [{"id": number, **entry._asdict()} for number, entry in listed]


class TokenFinder:
    """Finds added tokens in a text: the leftmost first, and the longest that starts there.

    `str.find` looks for what the tokens of each first character share; a trie does the rest.
    """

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

    def split(self, text: str, split_specials: bool) -> list[Stretch]:
        """The tokens and the text between them. No stretch is empty."""
        starts = self._possible_starts(text)
        if not starts:
            return [(0, len(text), None)] if text else []
        stretches: list[Stretch] = []
        done = blank_until = 0
        for start, token in self._matches(text, starts):
            number, entry = self._targets[token]
            stop = start + len(token)
            if split_specials and entry.content in self._specials:
                continue
            if entry.single_word and _touches_a_word(text, start, stop):
                continue
            if entry.lstrip:
                start = done + len(text[done:start].rstrip(WHITE_SPACE))
            if entry.rstrip:
                stop = max(stop, blank_until)  # A token may lie in the run that the last took in.
                while stop < len(text) and text[stop] in WHITE_SPACE:
                    stop += 1
                blank_until = stop
            if done < start:
                stretches.append((done, start, None))
            if start < stop:
                stretches.append((start, stop, number))
            done = stop
        if done < len(text):
            stretches.append((done, len(text), None))
        return stretches

    def split_to_copy(self, text: str, split_specials: bool) -> list[Stretch]:
        """`split`, for a caller that copies each stretch.

        A whitespace token with `rstrip` takes in the rest of its run each time it occurs there, as
        in the reference. So the copies grow with the square of the run.
        """
        stretches = self.split(text, split_specials)
        if len(stretches) * len(text) > _MOST_REPEATED:
            repeated = sum(stop - start for start, stop, _ in stretches) - len(text)
            if repeated > _MOST_REPEATED:
                raise ArgumentError(
                    f"added tokens with rstrip would repeat {repeated:,} characters of the text's "
                    f"whitespace, above the limit of {_MOST_REPEATED:,}: shorten its blank runs, "
                    "or add the whitespace token without rstrip"
                )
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
