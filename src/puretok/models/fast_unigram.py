"""The ids of `Unigram._encode`, with less work.

Every split of a word breaks between two characters that no piece holds side by side. In exact
arithmetic the parts between such breaks could be solved, and cached, apart. With floats, the total
so far changes the rounding, which can decide a tie. So a part's own result is used only if it won
by a margin that rounding cannot make up. Otherwise the word is solved whole.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, chain, groupby, pairwise
from math import inf
from typing import TYPE_CHECKING

from puretok.common.memo import TextMemo
from puretok.models.base import Measured
from puretok.models.fast_joins import in_parts
from puretok.text.byte_alphabet import BYTE_TOKENS

if TYPE_CHECKING:
    from puretok.models.unigram import Unigram

_MARGIN = 1e-6
_UNDECIDED = -1
_BETWEEN = "\ud800"  # No text holds it.
_LONGEST_PART = 32
# Finding the joins pays only after many words.
_PIECES_PER_CHARACTER = 64


class FastUnigram:
    def __init__(self, model: Unigram) -> None:
        self._model = model
        self._vocabulary = model._vocabulary
        self._unk_id = model._unk_id
        self._parts = TextMemo(self._solve_part)
        self._characters_to_go = model._size() // _PIECES_PER_CHARACTER

    def encode(self, word: str) -> Sequence[int]:
        if self._characters_to_go > 0:
            self._characters_to_go -= len(word)
        elif len(word) <= self._longest_word:
            if self._familiar.issuperset(word):
                ids = in_parts(word, self._joins, self._parts)
            else:
                ids = self._around_strangers(word)
            if _UNDECIDED not in ids:
                return ids
        return self._model._encode(word)

    def _around_strangers(self, word: str) -> Sequence[int]:
        """A run of characters that are in no piece is unknown, and needs no search."""
        ids: list[int] = []
        for is_familiar, run in groupby(word, self._familiar.__contains__):
            if is_familiar:
                ids += in_parts("".join(run), self._joins, self._parts)
            elif self._model._byte_fallback:
                ids += self._model._byte_ids("".join(run))
            else:
                ids.append(self._unk_id or 0)
        return tuple(ids)

    def _solve_part(self, part: str) -> Sequence[int]:
        """Viterbi over all substrings: in a short part, a trie would not earn its keep."""
        if len(part) > _LONGEST_PART or not self._single.issuperset(part):
            return (_UNDECIDED,)
        known, scores = self._vocabulary.ids, self._vocabulary.scores
        totals = [0.0]
        paths: list[tuple[int, ...]] = [()]
        for stop in range(1, len(part) + 1):
            best = -inf
            for start in range(stop):
                if (piece := part[start:stop]) in known:
                    total = totals[start] + scores[known[piece]]
                    if total > best + _MARGIN:
                        best, path = total, paths[start] + (known[piece],)
                    elif total >= best - _MARGIN:
                        best, path = max(best, total), (_UNDECIDED,)
            totals.append(best)
            paths.append(path)
        return (_UNDECIDED,) if self._unk_id in path else path

    def measure(self, word: str, ids: Sequence[int]) -> Measured | None:
        """The tokens are right if they spell the word, with a run of strangers for each unknown."""
        tokens = [*map(self._vocabulary.pieces.__getitem__, ids)]
        if self._unk_id in ids:
            groups = groupby(word, self._familiar.__contains__)
            runs = ["".join(run) for is_familiar, run in groups if not is_familiar]
            if self._model._byte_fallback or len(runs) != ids.count(self._unk_id):
                return None
            at = -1
            for run in runs:
                at = ids.index(self._unk_id, at + 1)
                tokens[at] = run
        return (tokens, accumulate(map(len, tokens))) if "".join(tokens) == word else None

    @cached_property
    def _joins(self) -> set[tuple[str, str]]:
        return set(pairwise(_BETWEEN.join(["", *self._vocabulary.pieces])))

    @cached_property
    def _familiar(self) -> frozenset[str]:
        """The characters that occur in any piece."""
        return frozenset(chain.from_iterable(self._joins))

    @cached_property
    def _single(self) -> frozenset[str]:
        """The characters that are pieces, and so are never unknown."""
        return frozenset(filter(self._vocabulary.ids.__contains__, self._familiar))

    @cached_property
    def _longest_word(self) -> int:
        """The longest word in which rounding stays under the margin; 0 if parts cannot be used.

        A word of n characters sums to at most n times the largest score in size, and each of a
        path's n additions is off by at most 2**-53 of that.
        """
        vocabulary = self._vocabulary
        if self._unk_id is None or (self._model._byte_fallback and self._lacks_bytes()):
            return 0
        largest = max(abs(vocabulary.unknown_score), abs(max(vocabulary.scores)))
        return int((_MARGIN * 2**50 / largest) ** 0.5)

    def _lacks_bytes(self) -> bool:
        return not all(map(self._vocabulary.ids.__contains__, BYTE_TOKENS))
