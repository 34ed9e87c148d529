"""Finds all the matches of a program in two passes, in linear time and with no backtracking.

The first pass runs from the end of the text and learns which steps are viable at each position.
The second walks from the start and, knowing that, takes only turns that lead to a match: the ones
that a backtracking engine would settle on. Each pass costs one look-up for each character.
"""

from __future__ import annotations

from collections.abc import Sequence

from puretok.scanner.alphabet import Alphabet, Codes
from puretok.scanner.program import ACCEPT, FAIL, Branch, Program
from puretok.scanner.viability import VIABLE, State, Viability

# Between matches the walk stands at no step. Neither number is a step that a Read leads to.
SEARCHING, STARTING_SEARCH = FAIL, ACCEPT + 1

# A *place* is where the walk stands and how many times a match just started or ended (0 to 3), in
# one negative number. The count comes first, so one comparison tells whether it is 0.
STEP_BITS = 20
EDGE = -1 << STEP_BITS
FIRST_PLACE = ~STARTING_SEARCH


class Matcher:
    def __init__(self, program: Program, entry: int, first_entry: int, alphabet: Alphabet) -> None:
        r"""`first_entry` is the entry for where a search starts, which `\G` can tell."""
        self._steps = program.steps
        self._entries = {SEARCHING: entry, STARTING_SEARCH: first_entry}
        self._first_pass = Viability(program, alphabet)

    def bounds(self, codes: Codes) -> list[int]:
        """The start and the end of each match, in one flat list."""
        first_pass = self._first_pass
        symbols = first_pass.symbols(codes)
        bounds: list[int] = []
        if len(symbols) <= first_pass.block:
            self._walk(first_pass.run(symbols, first_pass.start), FIRST_PLACE, len(codes), bounds)
        else:
            self._walk_by_block(symbols, bounds)
        return bounds

    def _walk_by_block(self, symbols: Sequence[int], bounds: list[int]) -> None:
        """Runs the first pass twice, because a state for every position could fill the memory."""
        first_pass = self._first_pass
        size = first_pass.block
        starts = range(0, len(symbols), size)
        checkpoints = [first_pass.start]
        for start in starts[:-1]:
            checkpoints.append(first_pass.run(symbols[start : start + size], checkpoints[-1])[-1])
        place = FIRST_PLACE
        for start in reversed(starts):
            states = first_pass.run(symbols[start : start + size], checkpoints.pop())
            place = self._walk(states, place, len(symbols) - 1 - start, bounds)

    def _walk(self, states: list[State], place: int, last: int, bounds: list[int]) -> int:
        """Walks the positions up to `last`, whose states are given last to first."""
        remaining = reversed(states)
        # Asking at each edge how many are left is cheaper than counting at each character.
        count_remaining = remaining.__length_hint__  # type: ignore[attr-defined]
        for state in remaining:
            try:
                place = state[place]
            except KeyError:
                place = self._first_pass.remember(state, place, self._move(place, state[VIABLE]))
            if place < EDGE:
                position = last - count_remaining()
                bounds.append(position)
                if place < 2 * EDGE:
                    bounds.append(position)
                    if place < 3 * EDGE:
                        bounds.append(position)
        return place

    def _move(self, place: int, viable: bytes) -> int:
        step, edges = self._advance(~place & ~EDGE, viable)
        return ~(edges << STEP_BITS | step)

    def _advance(self, step: int, viable: bytes) -> tuple[int, int]:
        """Where the walk stands after one position, and how many edges of matches lie there."""
        edges = 0
        if step not in self._entries:
            if (then := self._read(step, viable)) is not None:
                return then, 0
            step, edges = STARTING_SEARCH, 1
        while viable[self._entries[step]]:
            if (then := self._read(self._entries[step], viable)) is not None:
                return then, edges + 1
            if edges:
                # An empty match where the last one ended is dropped, and the search moves on.
                return STARTING_SEARCH, edges
            step, edges = STARTING_SEARCH, 2
        return SEARCHING, edges

    def _read(self, number: int, viable: bytes) -> int | None:
        """The step after the next Read, or None if the match ends first."""
        step = self._steps[number]
        while isinstance(step, Branch):
            step = self._steps[step.yes if viable[step.test] else step.no]
        return None if step is None else step.then
