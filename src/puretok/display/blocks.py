"""The parts that a display is laid out in, once, for both the terminal and the notebook."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from puretok.common.checks import Json
from puretok.display.glyphs import shortened

_LONGEST_CHIP = 240


class Chip(NamedTuple):
    """A token or a piece of text, with up to two lines of notes: `under`, then `place`.

    `look` is special, unknown, missed, quiet, new or empty.
    """

    text: str
    look: str = ""
    under: str = ""
    place: str = ""


class Chips(NamedTuple):
    """`omitted` counts those left off the end."""

    chips: Sequence[Chip]
    omitted: int = 0


class Bar(NamedTuple):
    """Segments, each a fraction of the longest bar. A segment's place gives its shade."""

    segments: Sequence[float]


class Spread(NamedTuple):
    """A small histogram."""

    counts: Sequence[int]


Cell = str | int | Chips | Bar | Spread | None


class Heading(NamedTuple):
    title: str
    detail: str = ""


class Note(NamedTuple):
    text: str


class Legend(NamedTuple):
    """The names of a `Bar`'s segments."""

    names: Sequence[str]


class Grid(NamedTuple):
    """A table. The columns at `figures` are set flush right, as all whole numbers are."""

    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    figures: Sequence[int] = ()


class Fold(NamedTuple):
    """Details that a notebook hides until asked, unless `is_open`."""

    title: str
    summary: Chips
    content: Sequence[Grid | Note]
    is_open: bool


class Pairs(NamedTuple):
    """Two rows of tokens that line up. Each group says whether its two sides agree."""

    names: Sequence[str]
    groups: Sequence[tuple[Sequence[Chip], Sequence[Chip], bool]]


Block = Heading | Note | Legend | Grid | Chips | Fold | Pairs


def chip(text: str, look: str = "", under: str = "") -> Chip:
    return Chip(shortened(text, _LONGEST_CHIP), look, under)


def plain(texts: Sequence[str], longest: int = 24) -> Chips:
    return Chips([Chip(shortened(text, longest), "quiet") for text in texts])


def token_chip(token: Json, with_id: bool = True) -> Chip:
    look = "unknown" if token["unknown"] else "special" if token.get("added") else ""
    return chip(token["text"], look, str(token["id"]) if with_id else "")


def percent(part: float, whole: float = 1) -> str:
    share = part / whole if whole else 0
    return "<0.1%" if 0 < share < 0.0005 else f"{share:.1%}"


def stage_name(stage: str) -> str:
    return stage.replace("_", " " if stage == "added_tokens" else "-")
