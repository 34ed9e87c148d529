"""A Unigram vocabulary, and the Viterbi search for a word's best-scoring split."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property
from itertools import accumulate
from math import inf, isfinite
from typing import Any

from puretok.common import checks
from puretok.errors import ArgumentError
from puretok.models.vocabulary import Vocabulary

_UNKNOWN_PENALTY = 10.0
_LONG_WORD = 24  # A shorter one is not worth a pass over the vocabulary.


class ScoredPieces(Vocabulary):
    """A piece's id is its place in the list. Of duplicates, the last counts."""

    def __init__(self, pieces: list[str], scores: list[float]) -> None:
        super().__init__(dict(zip(pieces, range(len(pieces)), strict=True)))
        self.pieces = pieces
        self.scores = scores
        self.unknown_score = min(scores, default=inf) - _UNKNOWN_PENALTY

    @cached_property
    def tokens(self) -> dict[int, str]:
        return dict(enumerate(self.pieces))

    @cached_property
    def by_first(self) -> dict[str, list[str]]:
        groups = defaultdict(list)
        for piece in filter(None, self.ids):
            groups[piece[0]].append(piece)
        return groups

    @cached_property
    def _longest_by_first(self) -> dict[str, int]:
        return {first: max(map(len, group)) for first, group in self.by_first.items()}

    def best_split(self, word: str) -> tuple[list[str], bool]:
        """The split of highest total score, and whether an unknown character ever led.

        Among equal totals, the one found first stays. A character that is no piece of its own
        can always be taken alone, as unknown.
        """
        known, scores, size = self.ids, self.scores, len(word)
        reach = self._longest_by_first if size > _LONG_WORD else dict.fromkeys(word, size)
        best = [0.0] + [-inf] * size
        last_start = list(range(-1, size))
        met_unknown = False
        for start, char in enumerate(word):
            base = best[start]
            if char not in known and base + self.unknown_score > best[start + 1]:
                best[start + 1] = base + self.unknown_score
                last_start[start + 1] = start
                met_unknown = True
            for piece in accumulate(word[start : start + reach.get(char, 0)]):
                if piece in known:
                    stop = start + len(piece)
                    if (total := base + scores[known[piece]]) > best[stop]:
                        best[stop] = total
                        last_start[stop] = start
        split = []
        while size:
            start = last_start[size]
            split.append(word[start:size])
            size = start
        split.reverse()
        return split, met_unknown


def check_scored_pieces(value: Any, name: str) -> ScoredPieces:
    entries = checks.items(value, name)
    try:
        pieces = [piece for piece, _ in entries]
        scores = [score for _, score in entries]
        "".join(pieces).encode()
        if set(map(type, scores)) == {float} and isfinite(sum(scores)):
            return ScoredPieces(pieces, scores)
    except (TypeError, ValueError):
        pass  # The slow way below says which entry is at fault.
    checked = checks.list_of(_check_entry)(entries, name)
    return ScoredPieces([piece for piece, _ in checked], [score for _, score in checked])


def _check_entry(entry: Any, name: str) -> tuple[str, float]:
    if not isinstance(entry, list | tuple) or len(entry) != 2:
        raise checks.wrong_type(name, "a [piece, score] pair", entry)
    piece, score = entry
    if isinstance(score, bool) or not hasattr(score, "__float__"):
        raise checks.wrong_type(f"the score of {name}", "a number", score)
    if not -1e308 < score < 1e308:
        raise ArgumentError(f"the score of {name} must be finite, not {checks.brief(score)}")
    return checks.string(piece, f"the piece of {name}"), float(score)
