"""The text that each token's offsets count in, which is what gives offsets in bytes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from puretok.common.memo import Memo
from puretok.text.alignment import Span, byte_positions

Columns = dict[str, list[Any]]
BytePositions = Callable[[str], Sequence[int]]


class Shifted:
    """A text whose offsets begin after `characters` others, which take `size` bytes."""

    def __init__(self, source: str | Shifted, characters: int = 0, size: int = 0) -> None:
        if isinstance(source, Shifted):
            characters, size = characters + source.characters, size + source.size
            source = source.text
        self.text: str = source
        self.characters: int = characters
        self.size: int = size

    def __getitem__(self, span: slice) -> str:
        return self.text[span.start - self.characters : span.stop - self.characters]


def _shifted(sources: list[Any], characters: int, size: int) -> Sequence[Shifted]:
    # By identity, since comparing two long and equal texts for each token would be quadratic.
    keys = list(map(id, sources))
    distinct = dict(zip(keys, sources, strict=True))
    shifted = {key: Shifted(each, characters, size) for key, each in distinct.items()}
    return [shifted[key] for key in keys]


def end_to_end(parts: list[Columns]) -> Iterator[Columns]:
    """The parts, each with offsets that go on from the end of the last token before it."""
    positions_of = Memo(byte_positions)
    shift = size = 0
    for columns in parts:
        if shift:
            columns = columns | {
                "offsets": [(start + shift, stop + shift) for start, stop in columns["offsets"]],
                "sources": list(_shifted(columns["sources"], shift, size)),
            }
        if columns["offsets"]:
            shift, last = columns["offsets"][-1][1], Shifted(columns["sources"][-1])
            inside = min(shift - last.characters, len(last.text))
            size = last.size + positions_of[last.text][inside] + shift - last.characters - inside
        yield columns


def byte_offsets(columns: Columns, positions_of: BytePositions) -> list[Span]:
    """A span that reaches past its text stays as it is."""
    spans = []
    previous = None
    for source, (start, stop) in zip(columns["sources"], columns["offsets"], strict=True):
        if source is not previous:
            previous, shifted = source, Shifted(source)
            positions, shift, size = positions_of(shifted.text), shifted.characters, shifted.size
            end = shift + len(positions)
        if start < end and stop < end:
            start, stop = size + positions[start - shift], size + positions[stop - shift]
        spans.append((start, stop))
    return spans
