"""Compiles a syntax tree into a program: a graph of steps that never needs to backtrack.

A step is *viable* at a position of the text when a match can be completed from it there. There are
two kinds. `Read` consumes a character. `Branch` goes one way or the other according to whether some
step is viable, and that alone expresses alternation, repeats, look-ahead and atomic groups.
"""

from __future__ import annotations

from typing import NamedTuple

from puretok.scanner.folding import fold_text
from puretok.scanner.source import MAX_STEPS, refusal
from puretok.scanner.tree import (
    Atomic,
    Chain,
    Chars,
    Choice,
    Group,
    Look,
    Node,
    Repeat,
    Text,
    widths,
)
from puretok.unicode.charset import CharSet

# Steps are numbered, and these three come first. SEARCH_START stands for `\G` where it is false.
FAIL, ACCEPT, SEARCH_START = range(3)
# Empty groups add no steps, yet repeating them takes time.
MAX_WORK = 10 * MAX_STEPS


class Read(NamedTuple):
    chars: int  # An index into `Program.sets`.
    then: int


class Branch(NamedTuple):
    test: int
    yes: int
    no: int


class Program:
    """Steps that all read the text in one direction.

    A look in the other direction is compiled into the program `opposite`. `facts` pairs a step
    here, which is neither Read nor Branch, with the step there whose viability it copies.
    """

    def __init__(self, pattern: str, outer: Program | None = None) -> None:
        self.steps: list[Read | Branch | None] = [None, None, None]
        self.facts: dict[int, int] = {}
        self.opposite: Program | None = None
        self.sets: dict[CharSet, int] = {} if outer is None else outer.sets
        self.backwards: bool = outer is not None and not outer.backwards
        self._pattern = pattern
        self._numbers: dict[Read | Branch, int] = {}
        self._built: dict[tuple[int, int, int], int] = {}
        # Holding the nodes keeps their ids, which are keys, from being used again.
        self._expanded: dict[int, tuple[Node, Node]] = {}
        self._set_numbers: dict[int, int] = {}
        self._may_be_empty: dict[int, bool] = {}
        self._loops: dict[tuple[int, int], int] = {}
        self._work = 0

    def add_pattern(self, node: Node) -> int:
        return self._build(node, ACCEPT, ACCEPT)

    def at_search_start(self, entry: int) -> int:
        r"""The same program for where `\G` is true: that is, until it reads a character."""
        copies = {SEARCH_START: ACCEPT}
        for number, branch in self.ordered_branches():
            copy = Branch(*(copies.get(target, target) for target in branch))
            if copy != branch:
                copies[number] = self._add(copy)
        return copies.get(entry, entry)

    def ordered_branches(self) -> list[tuple[int, Branch]]:
        """Every branch, each after those that it depends on."""
        waiting = {n: step for n, step in enumerate(self.steps) if isinstance(step, Branch)}
        stack = list(reversed(waiting))
        ordered = []
        while stack:
            number = stack[-1]
            needed = [target for target in waiting.get(number, ()) if target in waiting]
            stack += needed
            if not needed and stack.pop() in waiting:
                ordered.append((number, waiting.pop(number)))
        return ordered

    def _build(self, node: Node, if_empty: int, then: int) -> int:
        """The first step of `node`, which goes on to `then`, or to `if_empty` if it read nothing.

        Telling the two apart lets a loop end on an empty turn, so branches never form a cycle.
        """
        self._spend()
        if if_empty != then:
            if id(node) not in self._may_be_empty:
                self._may_be_empty[id(node)] = widths(node)[0] == 0
            if not self._may_be_empty[id(node)]:
                if_empty = then
        key = (id(node), if_empty, then)
        if key not in self._built:
            self._built[key] = self._build_anew(node, if_empty, then)
        return self._built[key]

    def _build_anew(self, node: Node, if_empty: int, then: int) -> int:
        match node:
            case Chars(chars):
                if id(node) not in self._set_numbers:
                    self._set_numbers[id(node)] = self.sets.setdefault(chars, len(self.sets))
                return self._add(Read(self._set_numbers[id(node)], then))
            case Text():
                return self._build(self._expand(node), then, then)
            case Chain(items):
                for item in items if self.backwards else reversed(items):
                    if_empty, then = (
                        self._build(item, if_empty, then),
                        self._build(item, then, then),
                    )
                return if_empty
            case Choice(options):
                entry = FAIL
                for option in reversed(options):
                    entry = self._prefer(self._build(option, if_empty, then), entry)
                return entry
            case Group(body):
                return self._build(body, if_empty, then)
            case Repeat():
                return self._repeat(node, if_empty, then)
            case Atomic(body):
                return self._commit(self.add_pattern(body), if_empty, then)
            case Look(body, behind, negated):
                test = self.add_pattern(body) if behind == self.backwards else self._fact(body)
                yes, no = (FAIL, if_empty) if negated else (if_empty, FAIL)
                return self._add(Branch(test, yes, no))
        return self._add(Branch(SEARCH_START, if_empty, FAIL))

    def _expand(self, node: Text) -> Node:
        if id(node) not in self._expanded:
            expanded = (
                fold_text(node.text, keep_length=self.backwards)
                if node.ignore_case
                else Chain(tuple(Chars(CharSet((ord(c), ord(c) + 1))) for c in node.text))
            )
            self._expanded[id(node)] = (node, expanded)
        return self._expanded[id(node)][1]

    def _repeat(self, node: Repeat, if_empty: int, then: int) -> int:
        body, least, most, lazy = node

        def optional_turn(leave: int, again: int) -> Branch:
            turn = self._build(body, leave, again)
            return Branch(leave, leave, turn) if lazy else Branch(turn, turn, leave)

        # The turns are built last to first. `fresh` is `entry` for when nothing has been read yet.
        entry, fresh = then, if_empty
        if most is None:
            if (id(node), then) not in self._loops:
                loop = self._loops[id(node), then] = self._reserve()
                self.steps[loop] = optional_turn(then, loop)
            entry = self._loops[id(node), then]
            fresh = entry if if_empty == then else self._add(optional_turn(if_empty, entry))
        else:
            for _ in range(most - least):
                again, entry = entry, self._add(optional_turn(then, entry))
            if most > least:
                fresh = self._add(optional_turn(if_empty, again))
        for _ in range(least):
            fresh, entry = self._build(body, if_empty, entry), self._build(body, then, entry)
        return fresh

    def _commit(self, entry: int, if_empty: int, then: int) -> int:
        """Copies a finished pattern so that it runs on into what follows.

        The copy's branches still test the original's steps, so they choose as if nothing followed.
        """
        if if_empty == then == ACCEPT:
            return entry
        copies = {(FAIL, if_empty): FAIL, (FAIL, then): FAIL}
        copies |= {(ACCEPT, if_empty): if_empty, (ACCEPT, then): then}
        unfilled = []

        def copy(number: int, end: int) -> int:
            if (number, end) not in copies:
                copies[number, end] = self._reserve()
                unfilled.append((number, end))
            return copies[number, end]

        first = copy(entry, if_empty)
        while unfilled:
            number, end = unfilled.pop()
            match self.steps[number]:
                case Read(chars, after):
                    self.steps[copies[number, end]] = Read(chars, copy(after, then))
                case Branch(test, yes, no):
                    self.steps[copies[number, end]] = Branch(test, copy(yes, end), copy(no, end))
        return first

    def _fact(self, body: Node) -> int:
        if self.opposite is None:
            self.opposite = Program(self._pattern, self)
        there = self.opposite.add_pattern(body)
        if there not in self.facts:
            self.facts[there] = self._reserve()
        return self.facts[there]

    def _prefer(self, first: int, second: int) -> int:
        return first if second == FAIL else self._add(Branch(first, first, second))

    def _add(self, step: Read | Branch) -> int:
        if step not in self._numbers:
            self._numbers[step] = len(self.steps)
            self.steps.append(step)
        return self._numbers[step]

    def _reserve(self) -> int:
        self._spend()
        self.steps.append(None)
        return len(self.steps) - 1

    def _spend(self) -> None:
        self._work += 1
        if self._work > MAX_WORK or len(self.steps) > MAX_STEPS:
            raise refusal(self._pattern, f"over {MAX_STEPS:,} steps once repeats are written out")
