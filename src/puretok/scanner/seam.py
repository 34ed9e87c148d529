"""Proves, from a program's steps, where a text can be cut without changing its matches.

Cut before a mark. With no look-behind, what happens after the cut depends only on the text after
it, provided that no match runs across. What happens before it depends on the text after it only
through steps that have just read the last character. So a character is safe when every step that
can read it goes on in the same way before the mark as at the end of the text, reading nothing.
"""

from __future__ import annotations

from typing import NamedTuple

from puretok.scanner.alphabet import OUTSIDE, Alphabet
from puretok.scanner.program import ACCEPT, SEARCH_START, Branch, Program, Read

MAX_UNSAFE = 64

# What a step does at a position: it fails, ends the match there, reads on to a sure match, or
# succeeds in some way that depends on later text, or may even fail.
FAILS, ENDS, READS, SUCCEEDS, UNKNOWN = range(5)


class Seam(NamedTuple):
    """Text may be cut before the mark wherever the character before is not in `unsafe`."""

    unsafe: frozenset[str]
    starts_match: bool
    """The mark always begins a non-empty match, whatever follows it."""


def find_seam(program: Program, entry: int, alphabet: Alphabet, mark: str) -> Seam | None:
    branches = program.ordered_branches()
    if program.opposite or any(branch.test == SEARCH_START for _, branch in branches):
        return None
    reads = [(number, step) for number, step in enumerate(program.steps) if isinstance(step, Read)]

    def outcomes(code: int, later: list[int]) -> list[int]:
        """Each step's outcome before a character, given the outcomes after that character."""
        result = [FAILS] * len(program.steps)
        result[ACCEPT] = ENDS
        sets = alphabet.members[code]
        for number, (chars, then) in reads:
            if sets >> chars & 1:
                result[number] = later[then] if later[then] in (FAILS, UNKNOWN) else READS
        for number, branch in branches:
            result[number] = _branch_outcome(branch, result)
        return result

    anything = [UNKNOWN] * len(program.steps)
    anything[ACCEPT] = ENDS
    at_end = outcomes(OUTSIDE, anything)
    before_mark = outcomes(alphabet.code(mark[0]), anything)
    if _may_be_empty(program, entry):
        return None

    sets = list(program.sets)
    crossing = {chars for _, (chars, then) in reads if before_mark[then] != at_end[then]}
    if any(len(sets[chars]) > MAX_UNSAFE for chars in crossing):
        return None
    unsafe = frozenset(char for chars in crossing for char in sets[chars])
    if len(unsafe) > MAX_UNSAFE:
        return None

    def starts_match(follower: int) -> bool:
        result = outcomes(follower, anything)
        for char in reversed(mark):
            result = outcomes(alphabet.code(char), result)
        return result[entry] in (READS, SUCCEEDS)

    possible = before_mark[entry] != FAILS
    return Seam(unsafe, possible and all(map(starts_match, range(len(alphabet.members)))))


def _branch_outcome(branch: Branch, outcomes: list[int]) -> int:
    test, yes, no = (outcomes[number] for number in branch)
    if test != UNKNOWN:
        return no if test == FAILS else yes
    if branch.test == branch.yes:
        # A plain choice takes its first option only if that one succeeds.
        return UNKNOWN if no in (FAILS, UNKNOWN) else SUCCEEDS
    return yes if yes == no else UNKNOWN


def _may_be_empty(program: Program, entry: int) -> bool:
    reached = {ACCEPT}
    for number, branch in program.ordered_branches():
        if branch.yes in reached or branch.no in reached:
            reached.add(number)
    return entry in reached
