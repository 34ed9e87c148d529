"""The interface of a normalizer, and `Sequence`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from puretok.common import checks
from puretok.component.base import Chain, Component
from puretok.text.alignment import Aligned
from puretok.text.cuts import Sides, between_cuts

if TYPE_CHECKING:
    from puretok.custom.normalized_string import NormalizedString


class Normalizer(Component):
    """The base class of normalizers."""

    def normalize_str(self, sequence: str) -> str:
        """`Lowercase().normalize_str("Hi")` is `"hi"`."""
        return self._apply_text(checks.string(sequence, "sequence"))

    def normalize(self, normalized: NormalizedString) -> None:
        """Normalize a `NormalizedString` in place."""
        normalized._update(self._apply)

    @staticmethod
    def custom(normalizer: Any) -> Normalizer:
        """Wrap an object that has a method `normalize(normalized: NormalizedString)`."""
        from puretok.custom.components import CustomNormalizer

        return CustomNormalizer(normalizer)

    def _apply(self, piece: Aligned) -> Aligned:
        raise NotImplementedError

    def _apply_text(self, text: str) -> str:
        """The text of `_apply`, without the cost of the alignment."""
        return self._apply(Aligned.of(text)).text

    def _cuts_before(self, mark: str) -> bool:
        """Whether text cut before any `mark`, a space or punctuation, normalizes as the whole does,
        keeping that mark."""
        return False

    def _alone(self, char: str) -> str | None:
        """What `char` becomes in any text of characters for which this is not None.

        A normalizer that answers for a line feed never looks back across one.
        """
        return None

    def _parts(self, before: str, after: str) -> bool:
        """Whether text cut between these two characters normalizes as the whole does."""
        return False

    def _around(self, left: str, right: str) -> Sides | None:
        """What the two sides of a place are known to become, whatever lies beyond them.

        None, unless it is proved that neither side depends on what lies beyond the other.
        """
        sides = self._parts(left[-1], right[0]) and between_cuts(left, right, self._parts)
        return (self._apply_text(sides[0]), self._apply_text(sides[1])) if sides else None

    def _shifts_spans(self, text: str) -> bool:
        """Whether the start of `text` moves the spans of all that follows, however far."""
        return False


class Sequence(Chain[Normalizer], Normalizer):
    """Runs normalizers one after another."""

    _steps_key = "normalizers"
    _step_type = Normalizer
    _flattens = True

    def __init__(self, normalizers: Iterable[Normalizer]) -> None:
        self._set_steps(normalizers)

    def _apply(self, piece: Aligned) -> Aligned:
        for step in self._steps:
            piece = step._apply(piece)
        return piece

    def _apply_text(self, text: str) -> str:
        for step in self._steps:
            text = step._apply_text(text)
        return text

    def _cuts_before(self, mark: str) -> bool:
        return all(step._cuts_before(mark) for step in self._steps)

    def _around(self, left: str, right: str) -> Sides | None:
        for step in self._steps:
            sides = step._around(left, right)
            if sides is None or "" in sides:
                return None
            left, right = sides
        return left, right

    def _shifts_spans(self, text: str) -> bool:
        for step in self._steps:
            if step._shifts_spans(text):
                return True
            text = step._apply_text(text)
        return False
