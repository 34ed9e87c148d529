"""Unigram's training: start from many pieces, then fit their probabilities and prune, in turn.

Only arithmetic that IEEE 754 defines to the last bit is used, in a fixed order, so the result is
the same everywhere. That rules out `math.log`, and `sum`, which changed in Python 3.12.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import frexp, fsum

from puretok.trainers.lattice import LEAST_PROBABILITY, Lattice
from puretok.trainers.progress import Progress

# A piece that the corpus has no use for is scored as if it had been used this often.
_LEAST_COUNT = 0.1
_LOG_OF_TWO = 0.6931471805599453


def fit_and_prune(
    words: Mapping[str, int],
    characters: Mapping[str, int],
    seeds: Mapping[str, int],
    *,
    room: int,
    shrinking_factor: float,
    iterations: int,
    progress: Progress,
) -> dict[str, float]:
    """The expected counts of all `characters` and of the best `room` of the `seeds`."""
    sizes = [len(seeds)]
    while sizes[-1] > room:
        sizes.append(max(room, int(sizes[-1] * shrinking_factor)))
    progress.start("Fitting and pruning", len(sizes) * iterations)

    fixed = len(characters)
    pieces = [*characters, *sorted(seeds)]
    counts = [float(characters.get(piece) or seeds.get(piece, 0)) for piece in pieces]
    lattice = Lattice(words, pieces)
    for step, size in enumerate(sizes):
        if step:
            kept = [*range(fixed), *_most_useful(pieces, counts, fixed, size)]
            lattice.keep(kept, len(pieces))
            pieces = [pieces[number] for number in kept]
            counts = [counts[number] for number in kept]
        for iteration in range(iterations):
            counts = lattice.expected_counts(words.values(), _probabilities(counts))
            progress.advance(step * iterations + iteration + 1)
    progress.finish(len(sizes) * iterations)
    return dict(zip(pieces, counts, strict=True))


def _probabilities(counts: Sequence[float]) -> list[float]:
    total = fsum(counts)
    return [max(count / total, LEAST_PROBABILITY) for count in counts]


def _most_useful(pieces: list[str], counts: list[float], first: int, size: int) -> list[int]:
    """The `size` pieces, from number `first` on, whose loss would add most tokens to the corpus."""
    without = Lattice(pieces[first:], pieces).fewest_pieces()
    losses = {number: counts[number] * (cut - 1) for number, cut in enumerate(without, first)}
    return sorted(sorted(losses, key=losses.__getitem__, reverse=True)[:size])


def log_probabilities(counts: Mapping[str, float]) -> list[tuple[str, float]]:
    """Each piece with its score, best first."""
    floored = {piece: max(count, _LEAST_COUNT) for piece, count in counts.items()}
    total = fsum(floored.values())
    scores = [(piece, round(portable_log(count / total), 9)) for piece, count in floored.items()]
    return sorted(scores, key=lambda entry: (-entry[1], entry[0]))


def portable_log(value: float) -> float:
    """The natural logarithm, by the series for 2 atanh((m - 1) / (m + 1)) on the mantissa."""
    mantissa, exponent = frexp(value)
    mantissa, exponent = 2 * mantissa, exponent - 1
    ratio = (mantissa - 1) / (mantissa + 1)
    series = 0.0
    for odd in range(31, 0, -2):
        series = series * ratio * ratio + 1 / odd
    return 2 * ratio * series + exponent * _LOG_OF_TWO
