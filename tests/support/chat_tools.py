"""Functions to describe as tools."""

from enum import Enum
from typing import Any, Literal


class Unit(Enum):
    CELSIUS = "°C"
    FAHRENHEIT = "°F"


def forecast(
    city: str,
    days: list[int],
    area: tuple[float, float],
    extra: dict[str, Any],
    unit: Unit | None = None,
    detail: Literal["low", "high", 3] = "low",
    size: int | str = 1,
    mixed: list[str] | bool = False,
    drink: str = "thé",
) -> str:
    """Give the forecast.

    It covers a few days.

    Args:
        city (str): A name, which may
            go on: over lines.
        days: Which days.

        area: A corner.
        extra: Anything.
        unit: Degrees.
        detail: How much.
        size: How large.
        mixed: Either.
        drink: With what (choices: ["thé", " café"])

    Returns:
        One sentence.

    Raises:
        KeyError: Never.
    """


def now():
    """Tell the time."""
