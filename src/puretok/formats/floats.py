"""Decimal numbers as the `tokenizers` library reads them.

It gathers the digits into a 64-bit integer, rounds that to a float and scales it by a power of
ten. Rounding twice often lands one float away from `float(text)`, which is enough to flip a tie
between two Unigram splits. So scores are read its way, and written so that its way restores them.
"""

from __future__ import annotations

import math
from collections.abc import Iterator

_DIGITS_LIMIT = 2**64
_LARGEST_POWER = 308
_SMALL_POWERS = [float(10**power) for power in range(20)]


def read_float(text: str) -> float:
    """The value of a JSON number. Raises `OverflowError` if it is out of range."""
    size = len(text)
    if size <= 20 and "e" not in text and "E" not in text:  # Up to 19 digits fit in 64 bits.
        digits = int(text.replace(".", ""))
        return digits / _SMALL_POWERS[size - text.find(".") - 1] if digits else float(text)
    value = _read_any(text)
    if math.isinf(value):
        raise OverflowError(f"the number {text[:40]} is out of range")
    return value


def _read_any(text: str) -> float:
    mantissa, _, exponent = text.lower().lstrip("-").partition("e")
    whole, _, fraction = mantissa.partition(".")
    digits, used = _gather(0, whole)
    power = len(whole) - used
    significant = fraction if digits else fraction.lstrip("0")
    digits, used = _gather(digits, significant)
    power -= len(fraction) - len(significant) + used
    if exponent:
        power += int(max(-1e9, min(float(exponent), 1e9)))
    value = _scale(digits, power)
    return -value if text.startswith("-") else value


def _gather(digits: int, text: str) -> tuple[int, int]:
    """Appends to `digits` as much of `text` as fits, and says how much that was."""
    for used, digit in enumerate(text):
        longer = digits * 10 + int(digit)
        if longer >= _DIGITS_LIMIT:
            return digits, used
        digits = longer
    return digits, len(text)


def _scale(digits: int, power: int) -> float:
    value = float(digits)
    while value and power < -_LARGEST_POWER:
        value, power = value / 1e308, power + _LARGEST_POWER
    if not value:
        return value
    if power > _LARGEST_POWER:
        return math.inf
    return value * float(10**power) if power >= 0 else value / float(10**-power)


def spell_float(value: float) -> str:
    """A JSON number that `read_float` turns into `value`; the shortest usual one if none does."""
    usual = _usual_spelling(value)
    if (_read_any if "e" in usual else read_float)(usual) == value:
        return usual
    if places := _exact_places(abs(value)):
        digits = str(int(abs(value) * _SMALL_POWERS[places])).zfill(places + 1)
        return f"{'-' * (value < 0)}{digits[:-places]}.{digits[-places:]}"
    exact = (text for text in _close_spellings(value) if _read_any(text) == value)
    return next(exact, usual)


def storable(score: float) -> float:
    """The float nearest to `score` that is still the same after saving and loading."""
    if _exact_places(abs(score)):
        return score
    below = above = score
    while math.isfinite(score):
        for candidate in (below, above):
            if math.isfinite(candidate) and _read_any(spell_float(candidate)) == candidate:
                return candidate
        below, above = math.nextafter(below, -math.inf), math.nextafter(above, math.inf)
    return score


def _exact_places(magnitude: float) -> int:
    """A number of decimal places that restores `magnitude`, or 0. It settles most scores fast."""
    for places in (16, 17, 18, 19):
        digits = magnitude * _SMALL_POWERS[places]  # From 2**53 on, every float is an integer.
        if 2.0**53 <= digits < 2.0**64 and digits / _SMALL_POWERS[places] == magnitude:
            return places
    return 0


def _usual_spelling(value: float) -> str:
    """Python's shortest digits in the library's notation: 0.00001, 1e-6, 1e16."""
    text = repr(value)
    if "e" not in text:
        return text
    mantissa, _, exponent = text.partition("e")
    if exponent == "-05":
        return "-" * (value < 0) + "0.0000" + mantissa.lstrip("-").replace(".", "")
    return f"{mantissa}e{int(exponent)}"


def _close_spellings(value: float) -> Iterator[str]:
    """For each number of digits, the few spellings that could be read as `value`."""
    sign = "-" * (value < 0)
    for length in (17, 18, 19, 20, *range(16, 0, -1)):
        mantissa, _, exponent = f"{abs(value):.{length - 1}e}".partition("e")
        nearest = int(mantissa.replace(".", ""))
        places = length - 1 - int(exponent)
        step = max(1, int(math.ulp(nearest)))  # Closer integers round to the same float.
        for steps in (0, 1, -1, 2, -2, 3, -3):
            digits = str(min(nearest + steps * step, _DIGITS_LIMIT - 1))
            if digits[0] in "-0":
                continue
            if 0 < places < 25:
                digits = digits.zfill(places + 1)
                yield f"{sign}{digits[:-places]}.{digits[-places:]}"
            else:
                yield f"{sign}{digits}e{-places}"
