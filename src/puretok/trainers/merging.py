"""What BPE and WordPiece training share: spell words in an alphabet, then merge pair after pair."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from puretok.trainers.pairs import ID_BITS, ID_MASK, PairTable
from puretok.trainers.ranking import FrequencyRanking, LikelihoodRanking


class Merge(NamedTuple):
    """One step of training: `left` and `right`, seen together `count` times, became `token`.

    `score` is what the pair was chosen by: its count, or its likelihood score.
    """

    left: str
    right: str
    count: int  # type: ignore[assignment]  # It hides tuple.count, which nobody needs here.
    score: float
    token: str
    id: int


OnMerge = Callable[[Merge], object]


def count_characters(words: Mapping[str, int]) -> dict[str, int]:
    counts: dict[str, int] = defaultdict(int)
    for word, frequency in words.items():
        for character in word:
            counts[character] += frequency
    return counts


def choose_alphabet(
    words: Mapping[str, int], initial: Iterable[str], limit: int | None
) -> list[str]:
    """The characters to start from, sorted. A limit keeps `initial`, then the most frequent."""
    wanted = set(initial)
    alphabet = sorted(wanted.union(*words))
    if limit is not None and len(alphabet) > limit:
        counts = count_characters(words)
        alphabet.sort(key=lambda character: (character not in wanted, -counts[character]))
        return sorted(alphabet[:limit])
    return alphabet


class Merger:
    """A vocabulary that starts as `tokens` and the marked forms of its characters, and grows.

    A character that is not among `tokens` is left out of the words.
    """

    def __init__(
        self, words: Mapping[str, int], tokens: Iterable[str], prefix: str, suffix: str
    ) -> None:
        self._words = words
        self._prefix = prefix
        self._suffix = suffix
        self._tokens = list(dict.fromkeys(tokens))
        self._continuing = {token: prefix + token for token in self._tokens if len(token) == 1}
        if prefix or suffix:
            forms = set(chain.from_iterable(map(self._spell, words)))
            self._tokens += sorted(forms.difference(self._tokens))
        self.vocab = {token: number for number, token in enumerate(self._tokens)}

    def _spell(self, word: str) -> Iterator[str]:
        symbols = list(map(self._continuing.get, word))
        if symbols[0]:
            symbols[0] = word[0]
        if symbols[-1]:
            symbols[-1] += self._suffix
        return filter(None, symbols)

    def merges(
        self, vocab_size: int, *, min_count: int, longest: int | None, by_likelihood: bool
    ) -> Iterator[Merge]:
        """Merge until the vocabulary is full, or no pair occurs `min_count` times."""
        tokens, vocab = self._tokens, self.vocab
        if len(tokens) >= vocab_size:
            return
        spelt = (
            (list(map(vocab.__getitem__, self._spell(word))), frequency)
            for word, frequency in self._words.items()
        )
        table = PairTable(spelt, longest)
        ranking = (LikelihoodRanking if by_likelihood else FrequencyRanking)(table, min_count)
        while len(tokens) < vocab_size and (best := ranking.best()):
            pair, score = best
            count = table.counts[pair]
            left, right = tokens[pair >> ID_BITS], tokens[pair & ID_MASK]
            token = left + right.removeprefix(self._prefix)
            merged = vocab.setdefault(token, len(tokens))
            if merged == len(tokens):
                tokens.append(token)
            ranking.update(pair, merged, *table.merge(pair, merged))
            yield Merge(left, right, count, score, token, merged)
