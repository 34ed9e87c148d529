"""Gives short texts a *shape*: class codes, blurred so that texts that split alike share one.

In the usual patterns `s`, `t` and a few more letters differ from the rest only after an apostrophe.
Telling them apart everywhere would give nearly every word its own shape. So where a text lacks such
a *key* character, the sets that are only ever tested after it are ignored. That is exact, because
no step behind the key can be reached.
"""

from __future__ import annotations

from puretok.scanner.alphabet import Alphabet
from puretok.scanner.program import Branch, Program, Read

MAX_KEYS_TRIED = 8
NO_BLUR = bytes(range(256))


def choose_blur(program: Program, entries: list[int], alphabet: Alphabet) -> tuple[str, bytes]:
    """The key whose absence merges the most classes, and the translation that merges them."""
    # Every text holds "".
    best_key, best_blur = "", NO_BLUR
    if program.opposite or not alphabet.fits_bytes:
        return best_key, best_blur
    singles = [
        (chr(chars.bounds[0]), number)
        for chars, number in program.sets.items()
        if len(chars.bounds) == 2 and len(chars) == 1
    ]
    keys = [(key, number) for key, number in singles if not key.isalnum() and key != " "]
    fewest = len(alphabet.members)
    for key, number in keys[:MAX_KEYS_TRIED]:
        blur = alphabet.merging(_sets_in_reach(program, entries, number))
        if len(set(blur)) < fewest:
            best_key, best_blur, fewest = key, blur, len(set(blur))
    return best_key, best_blur


def _sets_in_reach(program: Program, entries: list[int], barrier: int) -> int:
    """A bit mask of the sets that can be tested when nothing in the set `barrier` is ever read."""
    sets = 0
    seen = set()
    pending = list(entries)
    while pending:
        number = pending.pop()
        if number in seen:
            continue
        seen.add(number)
        step = program.steps[number]
        if isinstance(step, Branch):
            pending += step
        elif isinstance(step, Read):
            sets |= 1 << step.chars
            if step.chars != barrier:
                pending.append(step.then)
    return sets
