"""Every way to cut a set of words into pieces, as one graph, and the passes over it.

A node is a prefix, shared by all the words that begin with it, and an edge is a piece that leads
from one prefix to a longer one. Sharing makes the graph a third of the size for English.

Probabilities are multiplied as they are. That is quicker than adding logarithms, and unlike
`math.log` and `math.exp` it gives the same bits on every platform.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import compress

# Products stay within a float's range for words of at most LONGEST_WORD characters, when they
# start from _ONE and no character is less likely than LEAST_PROBABILITY.
LONGEST_WORD = 64
LEAST_PROBABILITY = 1e-9
_ONE = float(1 << 960)


def shared_length(first: str, second: str) -> int:
    """The length of the longest prefix that two strings have in common."""
    length = 0
    for a, b in zip(first, second, strict=False):
        if a != b:
            break
        length += 1
    return length


class Lattice:
    """The cuts of `words` (distinct, and best sorted) into `pieces`, known by their positions."""

    def __init__(self, words: Iterable[str], pieces: Sequence[str]) -> None:
        index = {piece: number for number, piece in enumerate(pieces)}
        # Looking left from a node can stop at the first string that ends no piece.
        for piece in pieces:
            ending = piece[1:]
            while ending and ending not in index:
                index[ending] = -1
                ending = ending[1:]

        # Edges are in order of their end nodes, so each follows all edges that lead to its start.
        starts: list[int] = []
        ends: list[int] = []
        labels: list[int] = []
        self.word_nodes: list[int] = []
        node = 0
        path = [node]
        previous = ""
        for word in words:
            shared = shared_length(previous, word)
            previous = word
            del path[shared + 1 :]
            for end in range(shared + 1, len(word) + 1):
                node += 1
                path.append(node)
                start = end - 1
                while start >= 0 and (label := index.get(word[start:end])) is not None:
                    if label >= 0:
                        starts.append(path[start])
                        ends.append(node)
                        labels.append(label)
                    start -= 1
            self.word_nodes.append(path[-1])
        self._starts, self._ends, self._labels = starts, ends, labels
        self._size = node + 1

    def keep(self, numbers: Sequence[int], count: int) -> None:
        """Of `count` pieces keep those in `numbers`, known from now on by their place there."""
        renumbered = [-1] * count
        for new, old in enumerate(numbers):
            renumbered[old] = new
        is_kept = [new >= 0 for new in renumbered]
        mask = bytes(map(is_kept.__getitem__, self._labels))
        self._starts = list(compress(self._starts, mask))
        self._ends = list(compress(self._ends, mask))
        self._labels = list(map(renumbered.__getitem__, compress(self._labels, mask)))

    def expected_counts(
        self, frequencies: Iterable[int], probabilities: Sequence[float]
    ) -> list[float]:
        """How often each piece is used when each cut of a word counts by its probability."""
        starts, ends, labels = self._starts, self._ends, self._labels
        forward = [0.0] * self._size
        forward[0] = _ONE
        for start, end, label in zip(starts, ends, labels, strict=True):
            forward[end] += forward[start] * probabilities[label]

        backward = [0.0] * self._size
        for node, frequency in zip(self.word_nodes, frequencies, strict=True):
            backward[node] = frequency / forward[node]
        expected = [0.0] * len(probabilities)
        for start, end, label in zip(*map(reversed, (starts, ends, labels)), strict=True):
            share = backward[end] * probabilities[label]
            backward[start] += share
            expected[label] += share * forward[start]
        return expected

    def fewest_pieces(self) -> list[int]:
        """For each word, the fewest pieces that spell it, not counting the word itself as one."""
        whole = bytearray(self._size)
        fewest = [LONGEST_WORD] * self._size
        for start, end in zip(self._starts, self._ends, strict=True):
            if start == 0:
                whole[end] = True
            elif whole[start]:
                fewest[end] = 2
            elif fewest[start] + 1 < fewest[end]:
                fewest[end] = fewest[start] + 1
        return [fewest[node] for node in self.word_nodes]
