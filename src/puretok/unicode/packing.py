"""The text form of the generated tables: small in the wheel, and free until first read."""

from collections.abc import Iterable
from itertools import accumulate, pairwise


def pack(numbers: Iterable[int]) -> str:
    """Write numbers as hexadecimal differences: `[65, 91]` gives `"41 1a"`."""
    return " ".join(f"{after - before:x}" for before, after in pairwise([0, *numbers]))


def unpack(packed: str) -> list[int]:
    return list(accumulate([int(step, 16) for step in packed.split()]))
