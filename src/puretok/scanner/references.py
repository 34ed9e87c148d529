r"""Writes back-references out: `([!?])\1*` is `!!*|\?\?*`.

That is exact when a group matches one of a few texts, and is passed once on every way to its
references. What follows the group is then repeated for each text, in the group's own order.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from puretok.scanner import tree
from puretok.scanner.source import MAX_DEPTH, MAX_STEPS, Source
from puretok.scanner.tree import Atomic, Chain, Chars, Choice, Group, Look, Node, Repeat, Text
from puretok.unicode.properties import case_variants

MAX_TEXTS = 1_000


class _Reference(NamedTuple):
    group: int
    position: int
    stand_in: Node


class References:
    """A pattern's groups and references. Equal nodes can differ in meaning, so keys are `id`s."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._groups: list[Group | None] = []  # None until the group closes.
        self._names: list[str | None] = []
        self._texts: dict[int, list[str]] = {}
        self._references: dict[int, _Reference] = {}
        self._first_by_number: int | None = None
        self._steps = 0

    @property
    def group_count(self) -> int:
        return len(self._groups)

    def open_group(self, name: str | None) -> int:
        if (
            name
            and name in self._names
            and id(self._groups[self._names.index(name)]) in self._texts
        ):
            raise self._refusal("to a name that two groups have", self._source.at)
        self._groups.append(None)
        self._names.append(name)
        return len(self._groups) - 1

    def close_group(self, index: int, body: Node) -> Group:
        group = self._groups[index] = Group(body)
        return group

    def refer(self, label: str, ignore_case: bool, position: int) -> Node:
        """A stand-in for the reference to a group's name, number, or count back such as -1."""
        if label.isascii() and label.removeprefix("-").isdecimal() and len(label) < 9:
            index = int(label) + (len(self._groups) if label[0] == "-" else -1)
            self._first_by_number = self._first_by_number or position
        else:
            index = self._names.index(label) if self._names.count(label) == 1 else -1
        group = self._groups[index] if 0 <= index < len(self._groups) else None
        if group is None:
            raise self._refusal("to no single earlier group", position)
        texts = self._texts.get(id(group)) or _texts_of(group)
        if not texts or not all(texts):
            raise self._refusal(
                f"to a group that is not a choice of up to {MAX_TEXTS:,} exact texts", position
            )
        if ignore_case and _has_case("".join(texts)):
            raise self._refusal("to letters while ignoring case", position)
        self._texts[id(group)] = texts
        if len(self._texts) > MAX_DEPTH:
            raise self._refusal(f"after those to {MAX_DEPTH} other groups", position)
        stand_in = Group(Repeat(tree.ANY, *tree.widths(group)))
        self._references[id(stand_in)] = _Reference(id(group), position, stand_in)
        return stand_in

    def written_out(self, pattern: Node) -> Node:
        if not self._references:
            return pattern
        if self._first_by_number and any(self._names):
            raise self._source.malformed(
                "a back-reference by number beside a named group", self._first_by_number
            )
        return self._write(pattern, {})

    def _write(self, node: Node, chosen: dict[int, str]) -> Node:
        self._steps += 1
        if self._steps > 2 * MAX_STEPS:
            first = next(iter(self._references.values()))
            raise self._refusal(f"that takes over {MAX_STEPS:,} steps", first.position)
        if reference := self._references.get(id(node)):
            if reference.group not in chosen:
                raise self._refusal(
                    "to a group that may be skipped or repeated", reference.position
                )
            return Text(chosen[reference.group], False)
        match node:
            case Chain() | Group():
                return self._write_chain(list(self._in_line(node)), chosen)
            case Choice(options):
                return Choice(tuple(self._write(option, chosen) for option in options))
            case Repeat() | Atomic() | Look():
                return node._replace(body=self._write(node.body, chosen))
        return node

    def _write_chain(self, items: list[Node], chosen: dict[int, str]) -> Node:
        written: list[Node] = []
        for at, item in enumerate(items):
            if id(item) in self._texts:
                rest = items[at + 1 :]
                ways = (
                    Chain((Text(text, False), self._write_chain(rest, chosen | {id(item): text})))
                    for text in self._texts[id(item)]
                )
                return Chain((*written, Choice(tuple(ways))))
            written.append(self._write(item, chosen))
        return Chain(tuple(written))

    def _in_line(self, node: Node) -> Iterator[Node]:
        """The nodes that `node` passes one after another, out of their brackets."""
        is_marked = id(node) in self._texts or id(node) in self._references
        if isinstance(node, Chain):
            for item in node.items:
                yield from self._in_line(item)
        elif isinstance(node, Group) and not is_marked:
            yield from self._in_line(node.body)
        else:
            yield node

    def _refusal(self, kind: str, position: int) -> Exception:
        return self._source.unsupported(f"a back-reference {kind}", position)


def _texts_of(node: Node) -> list[str]:
    """Every text that a node matches, the preferred first. Empty unless they are few and plain."""
    texts: list[str] = []
    match node:
        case Chars(chars) if len(chars) <= MAX_TEXTS:
            return list(chars)
        case Text(text, ignore_case) if not (ignore_case and _has_case(text)):
            return [text]
        case Group(body):
            return _texts_of(body)
        case Choice(options):
            for part in map(_texts_of, options):
                texts += part
                if not part or len(texts) > MAX_TEXTS:
                    return []
        case Chain(items):
            texts = [""]
            for part in map(_texts_of, items):
                if len(texts) * len(part) > MAX_TEXTS:
                    return []
                texts = [text + more for text in texts for more in part]
    return texts


def _has_case(text: str) -> bool:
    return any(len(case_variants(char)) > 1 or len(char.casefold()) > 1 for char in text)
