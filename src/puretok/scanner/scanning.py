"""A compiled pattern, and the three things that components ask of it."""

from __future__ import annotations

from itertools import chain, compress, count, pairwise, repeat

from puretok.scanner.alphabet import Alphabet
from puretok.scanner.matcher import Matcher
from puretok.scanner.program import Program
from puretok.scanner.seam import Seam, find_seam
from puretok.scanner.tree import Node


class Scanner:
    def __init__(self, pattern: str, node: Node) -> None:
        self._program = program = Program(pattern)
        self._entry = program.add_pattern(node)
        first_entry = program.at_search_start(self._entry)
        self._alphabet = Alphabet(program.sets)
        self._matcher = Matcher(program, self._entry, first_entry, self._alphabet)

    def spans(self, text: str) -> list[tuple[int, int]]:
        if not text:
            return []
        edges = self._matcher.edges(self._alphabet.encode(text))
        bounds = chain.from_iterable(map(repeat, compress(count(), edges), filter(None, edges)))
        return list(zip(bounds, bounds, strict=True))

    def pieces(self, text: str) -> list[str]:
        edges = self._matcher.edges(self._alphabet.encode(text))
        cuts = [0, *compress(count(1), edges[1:-1]), len(text)]
        return [text[a:b] for a, b in pairwise(cuts)] if text else []

    def replace(self, text: str, content: str) -> str:
        bounds = iter([0, *chain.from_iterable(self.spans(text)), len(text)])
        return content.join([text[a:b] for a, b in zip(bounds, bounds, strict=True)])

    def seam(self, mark: str) -> Seam | None:
        return find_seam(self._program, self._entry, self._alphabet, mark)
