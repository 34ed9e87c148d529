"""A deterministic automaton whose states are built when first reached, within a memory budget."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate
from typing import Any

MEMORY_BUDGET = 16_000_000
STATE_BYTES = 300
TRANSITION_BYTES = 100


class State(dict[Any, "State"]):
    """Maps a symbol to the next state. It can be a symbol of another automaton."""

    __slots__ = ("automaton", "key", "label")
    __hash__ = object.__hash__  # type: ignore[assignment]

    automaton: Automaton
    key: Any
    label: int

    def __missing__(self, symbol: Any) -> State:
        return self.automaton.connect(self, symbol)


# With this as its function, `accumulate` runs an automaton without leaving C.
follow: Callable[[State, Any], State] = dict.__getitem__


class Automaton:
    """`step(key, symbol)` gives the next state's key, and `label(key)` what that state outputs.

    `weight` is the most bytes that a key or a symbol holds.
    """

    def __init__(
        self, start: Any, step: Callable[[Any, Any], Any], label: Callable[[Any], int], weight: int
    ) -> None:
        self._step = step
        self._label = label
        self._weight = weight
        self._states: dict[Any, State] = {}
        self._spent = 0
        self.start = self._state(start)

    def run(self, symbols: Iterable[Any], state: State) -> Iterator[State]:
        """The state after each symbol."""
        states = accumulate(symbols, follow, initial=state)
        next(states)
        return states

    def connect(self, state: State, symbol: Any) -> State:
        if self._spent > MEMORY_BUDGET:
            # A state that is still in use keeps its key, so it can find its way again.
            forgotten, self._states, self._spent = self._states, {}, 0
            for old in (self.start, *forgotten.values()):
                old.clear()
        self._spent += self._weight + TRANSITION_BYTES
        target = state[symbol] = self._state(self._step(state.key, symbol))
        return target

    def _state(self, key: Any) -> State:
        state = self._states.get(key)
        if state is None:
            state = State()
            state.automaton, state.key, state.label = self, key, self._label(key)
            self._states[key] = state
            self._spent += STATE_BYTES
        return state
