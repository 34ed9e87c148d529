"""Finds all the matches of a program in two passes, in linear time and with no backtracking.

The first pass runs from the end of the text, and learns which steps are viable at each position.
The second runs from the start and, knowing that, takes only turns that lead to a match: the same
that a backtracking engine would settle on. Each pass is a lazy deterministic automaton.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from operator import add, attrgetter

from puretok.scanner.alphabet import OUTSIDE, Alphabet, Codes
from puretok.scanner.automaton import MEMORY_BUDGET, STATE_BYTES, Automaton, State, follow
from puretok.scanner.program import ACCEPT, Branch, Program, Read

# Between matches the second pass is at one of these instead of at a step.
SEARCHING, STARTING_SEARCH = -1, -2

label_of = attrgetter("label")


class Viability:
    """The first pass. A state's key has one byte for each step: 1 where it is viable.

    A symbol is a class code plus, in multiples of the class count, the opposite program's label.
    """

    def __init__(self, program: Program, alphabet: Alphabet, exports: list[int]) -> None:
        self._members = alphabet.members
        self._exports = exports
        self._facts = list(program.facts.values())
        self._branches = [(number, *branch) for number, branch in program.ordered_branches()]
        self._reads: dict[int, list[tuple[int, int]]] = {}
        for number, step in enumerate(program.steps):
            if isinstance(step, Read):
                self._reads.setdefault(step.chars, []).append((number, step.then))
        self._opposite = program.opposite and Viability(
            program.opposite, alphabet, [*program.facts]
        )
        size = len(program.steps)
        self.automaton = Automaton(bytes(size), self._step, self._label, size)

    def symbols(self, codes: Codes) -> list[int]:
        """One symbol for each position of the text, from its far end back."""
        symbols = [OUTSIDE, *codes[::-1]]
        if self._opposite is None:
            return symbols
        automaton = self._opposite.automaton
        states = automaton.run(self._opposite.symbols(codes[::-1]), automaton.start)
        return list(map(add, symbols, reversed(list(map(label_of, states)))))

    def _step(self, viable_next: bytes, symbol: int) -> bytes:
        facts, code = divmod(symbol, len(self._members))
        viable = bytearray(len(viable_next))
        viable[ACCEPT] = 1
        for bit, number in enumerate(self._facts):
            viable[number] = facts >> bit & 1
        sets = self._members[code]
        while sets:
            last = sets.bit_length() - 1
            sets ^= 1 << last
            for number, then in self._reads.get(last, ()):
                viable[number] = viable_next[then]
        for number, test, yes, no in self._branches:
            viable[number] = viable[yes if viable[test] else no]
        return bytes(viable)

    def _label(self, viable: bytes) -> int:
        facts = sum(viable[number] << bit for bit, number in enumerate(self._exports))
        return facts * len(self._members)


class Matcher:
    def __init__(self, program: Program, entry: int, first_entry: int, alphabet: Alphabet) -> None:
        self._steps = program.steps
        self._entries = {SEARCHING: entry, STARTING_SEARCH: first_entry}
        self._viability = Viability(program, alphabet, [])
        size = len(program.steps)
        self._walk = Automaton((STARTING_SEARCH, 0), self._step, lambda key: key[1], size)
        self._block = MEMORY_BUDGET // (size + STATE_BYTES)

    def edges(self, codes: Codes) -> bytes:
        """For each position, the end included, how many times a match starts or ends there."""
        symbols = self._viability.symbols(codes)
        if len(symbols) > self._block:
            return b"".join(self._edges_by_block(symbols))
        first_pass = self._viability.automaton
        viable = list(first_pass.run(symbols, first_pass.start))
        return bytes(map(label_of, self._walk.run(reversed(viable), self._walk.start)))

    def _edges_by_block(self, symbols: list[int]) -> Iterator[bytes]:
        """Repeats the first pass block by block, as a state for each position could fill memory."""
        first_pass = self._viability.automaton
        starts = range(0, len(symbols), self._block)
        checkpoints = [first_pass.start]
        for start in starts[:-1]:
            checkpoints.append(
                reduce(follow, symbols[start : start + self._block], checkpoints[-1])
            )
        state = self._walk.start
        for start in reversed(starts):
            viable = list(first_pass.run(symbols[start : start + self._block], checkpoints.pop()))
            walked = list(self._walk.run(reversed(viable), state))
            state = walked[-1]
            yield bytes(map(label_of, walked))

    def _step(self, key: tuple[int, int], here: State) -> tuple[int, int]:
        """Moves past one position. A key is where the walk stands, and the edges just passed."""
        place, edges = key[0], 0
        if place >= 0:
            if (then := self._read(place, here.key)) is not None:
                return then, 0
            place, edges = STARTING_SEARCH, 1
        while here.key[self._entries[place]]:
            if (then := self._read(self._entries[place], here.key)) is not None:
                return then, edges + 1
            if edges:
                # An empty match where the last one ended is dropped, and the search moves on.
                return STARTING_SEARCH, edges
            place, edges = STARTING_SEARCH, 2
        return SEARCHING, edges

    def _read(self, number: int, viable: bytes) -> int | None:
        """The step after the next Read, or None if the match ends first."""
        step = self._steps[number]
        while isinstance(step, Branch):
            step = self._steps[step.yes if viable[step.test] else step.no]
        return None if step is None else step.then
