"""The ids of `Unigram._encode`, with less work.

Every split of a word breaks between two characters that no piece holds side by side. In exact
arithmetic the parts between such breaks could be solved, and cached, apart. With floats, the total
so far changes the rounding, which can decide a tie. So a part's own result is used only if it won
by a margin that rounding cannot make up. Otherwise the word is solved whole.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import accumulate
from math import inf
from typing import TYPE_CHECKING, Any

from puretok.common.memo import Memo, TextMemo
from puretok.models.fast_joins import Joins
from puretok.text.byte_alphabet import BYTE_TOKENS
from puretok.text.cuts import APART

if TYPE_CHECKING:
    from puretok.models.unigram import Unigram

# The nodes that follow a prefix, by character; then its score and id, if it is a piece.
_Node = list[Any]

_MARGIN = 1e-6
_UNDECIDED = -1


class FastUnigram:
    """For a model that has an unknown token."""

    def __init__(self, model: Unigram, unk_id: int) -> None:
        self._model = model
        self._unk_id = unk_id
        vocabulary = self._vocabulary = model._vocabulary
        # Within this length, rounding stays under the margin. A word of n characters sums to at
        # most n times the largest score in size, and each addition is off by 2**-53 of that.
        largest = max(abs(vocabulary.unknown_score), abs(max(vocabulary.scores)))
        lacks_bytes = model._byte_fallback and not vocabulary.ids.keys() >= set(BYTE_TOKENS)
        self._longest_word = 0 if lacks_bytes else int((_MARGIN * 2**49 / largest) ** 0.5)
        self._joins = Joins(vocabulary.ids, self._solver())
        self._familiar = frozenset(self._joins.followers)
        self._parting_strangers = Memo[int, str](
            lambda code: chr(code) if chr(code) in self._familiar else APART
        )
        self._runs = TextMemo(self._joins.in_parts)

    def encode(self, word: str) -> Sequence[int]:
        if len(word) <= self._longest_word:
            if self._model._byte_fallback or self._familiar.issuperset(word):
                ids = self._joins.in_parts(word)
            else:
                ids = self._around_strangers(word)
            if _UNDECIDED not in ids:
                return ids
        return self._model._encode(word)

    def _around_strangers(self, word: str) -> Sequence[int]:
        """A run of characters that are in no piece is one unknown token, and needs no search."""
        parted, unknown = word.translate(self._parting_strangers), self._unk_id
        ids = [unknown] if parted[0] == APART else []
        for run in filter(None, parted.split(APART)):
            ids += self._runs[run]
            ids.append(unknown)
        return tuple(ids if parted[-1] == APART else ids[:-1])

    def _solver(self) -> Callable[[str], Sequence[int]]:
        model, vocabulary, unk_id = self._model, self._vocabulary, self._unk_id
        known, scores, pieces = vocabulary.ids, vocabulary.scores, vocabulary.pieces
        roots, longest = Memo(self._root), max(map(len, pieces))
        undecided = (_UNDECIDED,)

        def solve(part: str) -> Sequence[int]:
            """Viterbi over a trie. A *floor* is the best total at a place, less the margin."""
            size = len(part)
            if size == 1 and part not in known and model._byte_fallback:
                return tuple(model._byte_ids(part)) if part not in self._familiar else undecided
            floors, lasts = [-inf] * (size + 1), [_UNDECIDED] * (size + 1)
            floors[1] = vocabulary.unknown_score - _MARGIN
            # Most pieces only ever begin a word, so no trie is built for a first character.
            for piece in accumulate(part[:longest]):
                if piece in known:
                    stop = len(piece)
                    lasts[stop] = number = known[piece]
                    floors[stop] = scores[number] - _MARGIN
            chars = [*part, ""]
            for start in range(1, size):
                node, score, number = roots[chars[start]]
                base = floors[start] + _MARGIN
                stop = start + 1
                while True:
                    if (total := base + score) > floors[stop]:
                        if (total := total - _MARGIN) > floors[stop] + _MARGIN:
                            floors[stop] = total
                            lasts[stop] = number
                        else:
                            floors[stop] = max(floors[stop], total)
                            lasts[stop] = _UNDECIDED
                    if chars[stop] not in node:
                        break
                    node, score, number = node[chars[stop]]
                    stop += 1
            ids: tuple[int, ...] = ()
            while size:
                number = lasts[size]
                if number in (_UNDECIDED, unk_id):  # Unknown text may fuse with its neighbours.
                    return undecided
                ids = (number, *ids)
                size -= len(pieces[number])
            return ids

        return solve

    def _root(self, first: str) -> _Node:
        known, scores = self._vocabulary.ids, self._vocabulary.scores
        root: _Node = [{}, self._vocabulary.unknown_score, _UNDECIDED]
        for piece in self._vocabulary.by_first.get(first, ()):
            node = root
            for char in piece[1:]:
                children = node[0]
                if char not in children:
                    children[char] = [{}, -inf, _UNDECIDED]
                node = children[char]
            node[2] = known[piece]
            node[1] = scores[node[2]]
        return root
