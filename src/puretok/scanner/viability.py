"""The first pass: a lazy deterministic automaton that learns which steps are viable where.

It runs against the program's direction, since a step's viability depends on the text to come.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import add
from typing import Any

from puretok.scanner.alphabet import OUTSIDE, Alphabet, Codes
from puretok.scanner.program import ACCEPT, Program, Read

# A state maps each symbol seen so far to the next state. It is a plain dict because the interpreter
# indexes those fastest. Symbols are never negative, which leaves negative keys for the second pass.
State = dict[Any, Any]
VIABLE = "viable"  # One byte for each step: 1 where it is viable.
FACTS = "facts"  # What the program that looks this way asked to know, as part of its symbol.

MEMORY_BUDGET = 16_000_000
STATE_BYTES = 400
ENTRY_BYTES = 100


class Viability:
    """A symbol is a class code plus, in multiples of the class count, the opposite program's facts.

    `asked` lists the steps whose viability this automaton reports in turn.
    """

    def __init__(self, program: Program, alphabet: Alphabet, asked: Sequence[int] = ()) -> None:
        self._members = alphabet.members
        self._asked = asked
        self._facts = list(program.facts.values())
        self._branches = [(number, *branch) for number, branch in program.ordered_branches()]
        self._reads: dict[int, list[tuple[int, int]]] = {}
        for number, step in enumerate(program.steps):
            if isinstance(step, Read):
                self._reads.setdefault(step.chars, []).append((number, step.then))
        self._opposite: Viability | None = None
        if program.opposite:
            self._opposite = Viability(program.opposite, alphabet, list(program.facts))
        self._states: dict[bytes, State] = {}
        self._spent = 0
        self.start = self._state(bytes(len(program.steps)))
        # As many states as may be held at once, should every one be different.
        self.block = max(1, MEMORY_BUDGET // (len(program.steps) + STATE_BYTES))

    def symbols(self, codes: Codes) -> Sequence[int]:
        """One symbol for each position of the text, from its far end back."""
        if self._opposite is None:
            return b"\0" + codes[::-1] if isinstance(codes, bytes) else (OUTSIDE, *codes[::-1])
        facts = self._opposite.facts(codes[::-1])
        return list(map(add, (OUTSIDE, *codes[::-1]), reversed(facts)))

    def facts(self, codes: Codes) -> list[int]:
        symbols = self.symbols(codes)
        facts: list[int] = []
        states = [self.start]
        for start in range(0, len(symbols), self.block):
            states = self.run(symbols[start : start + self.block], states[-1])
            facts += [state[FACTS] for state in states]
        return facts

    def run(self, symbols: Iterable[int], state: State) -> list[State]:
        """The state after each symbol."""
        states = []
        for symbol in symbols:
            try:
                state = state[symbol]
            except KeyError:
                state = self.remember(state, symbol, self._step(state[VIABLE], symbol))
            states.append(state)
        return states

    def remember(self, state: State, key: int, value: Any) -> Any:
        self._spent += ENTRY_BYTES
        state[key] = value
        if self._spent > MEMORY_BUDGET:
            self._forget()
        return value

    def _forget(self) -> None:
        """Drops every transition. A state still in use keeps its bytes, and works on."""
        forgotten, self._states, self._spent = self._states, {}, 0
        for state in (self.start, *forgotten.values()):
            for key in state.keys() - {VIABLE, FACTS}:
                state.pop(key, None)

    def _step(self, viable_next: bytes, symbol: int) -> State:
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
        return self._state(bytes(viable))

    def _state(self, viable: bytes) -> State:
        state = self._states.get(viable)
        if state is None:
            facts = sum(viable[number] << bit for bit, number in enumerate(self._asked))
            state = self._states[viable] = {VIABLE: viable, FACTS: facts * len(self._members)}
            self._spent += len(viable) + STATE_BYTES
        return state
