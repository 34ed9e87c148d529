"""Turns one call's `padding`, `truncation` and `max_length` into what a pipeline applies."""

from __future__ import annotations

from typing import Any, NamedTuple

from puretok.auto.arguments import warn
from puretok.common import checks
from puretok.errors import ArgumentError

# The `model_max_length` of a model that states none, as `transformers` writes it.
NO_LIMIT = int(1e30)

_PADDINGS = ("longest", "max_length", "do_not_pad")
_TRUNCATIONS = ("longest_first", "only_first", "only_second", "do_not_truncate")


class Lengths(NamedTuple):
    padding: str | None
    truncation: str | None
    max_length: int  # It counts only where one of the two needs it.


def resolve_lengths(
    padding: Any, truncation: Any, max_length: Any, model_max_length: float, verbose: bool
) -> Lengths:
    if max_length is not None and padding in (False, None) and truncation is None:
        truncation = True
    pad = _strategy(padding, "padding", _PADDINGS)
    cut = _strategy(truncation, "truncation", _TRUNCATIONS)
    if max_length is not None:
        if verbose and padding is True and not cut:
            warn(
                "max_length has no effect with padding=True alone: add truncation=True, "
                'or pass padding="max_length"'
            )
        return Lengths(pad, cut, checks.natural(max_length, "max_length"))
    if model_max_length <= 1e20:
        return Lengths(pad, cut, int(model_max_length))
    if verbose and (cut or pad == "max_length"):
        warn("this model states no maximum length to truncate or pad to: pass max_length")
    return Lengths(None if pad == "max_length" else pad, None, NO_LIMIT)


def _strategy(value: Any, name: str, choices: tuple[str, ...]) -> str | None:
    """True stands for the first choice. False, None and the last choice turn it off."""
    if value is None or isinstance(value, bool):
        return choices[0] if value else None
    if value not in choices:
        raise ArgumentError(
            f"{name} must be True, False or one of {', '.join(choices)}, not {checks.brief(value)}"
        )
    return None if value == choices[-1] else choices[choices.index(value)]
