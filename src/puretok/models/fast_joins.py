"""Encodes a word in parts, cut between the characters that no token holds side by side."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from itertools import pairwise


def in_parts(
    word: str, joins: Container[tuple[str, str]], parts: Mapping[str, Sequence[int]]
) -> Sequence[int]:
    """The ids that the cache `parts` gives for each part. Parts repeat far more than words do."""
    ids: list[int] = []
    start = 0
    for stop, pair in enumerate(pairwise(word), 1):
        if pair not in joins:
            ids += parts[word[start:stop]]
            start = stop
    if start == 0:
        return parts[word]
    ids += parts[word[start:]]
    return tuple(ids)
