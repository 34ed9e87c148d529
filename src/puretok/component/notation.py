"""`repr` and `str` of tokenizers and components, in the reference's notation.

Unlike there, what a terminal would act on or hide is shown as an escape.
"""

from __future__ import annotations

from typing import Any, NamedTuple

from puretok.common.checks import Json
from puretok.display.glyphs import escaped

# Fields whose strings are choices, shown without quotes, and those that hold pairs.
_CHOICES = frozenset({"behavior", "direction", "prepend_scheme", "strategy"})
_PAIRS = frozenset({"cls", "sep"})
_LISTS_OF_PAIRS = frozenset({"merges", "vocab"})


class _Bare(str):
    """Text that is shown as it is."""


class _Style(NamedTuple):
    most_items: int
    longest_text: int | None

    def show(self, value: Any) -> str:
        if hasattr(value, "_outline"):
            value = value._outline()
        if isinstance(value, _Bare):
            return value
        if isinstance(value, str):
            shown = value[: self.longest_text]
            return f'"{escaped(shown)}{"..." * (shown != value)}"'
        if isinstance(value, float):
            return _decimal(value)
        if isinstance(value, tuple):
            return f"({', '.join(map(self.show, value))})"
        if isinstance(value, list):
            return f"[{self._some(list(map(self.show, value[: self.most_items])), len(value))}]"
        if not isinstance(value, dict):
            return repr(value)
        if isinstance(value.get("type"), str):
            fields = [self._field(key, item) for key, item in value.items() if key != "type"]
            return f"{value['type']}({', '.join(fields)})"
        entries = zip(range(self.most_items), value.items(), strict=False)
        shown_entries = [f"{self.show(key)}:{self.show(item)}" for _, (key, item) in entries]
        return f"{{{self._some(shown_entries, len(value))}}}"

    def _some(self, shown: list[str], total: int) -> str:
        return ", ".join(shown + ["..."] * (total > len(shown)))

    def _field(self, key: str, value: Any) -> str:
        if key in _CHOICES and isinstance(value, str):
            value = _Bare(value)
        elif key in ("pattern", "strategy") and isinstance(value, dict):
            [(variant, content)] = value.items()
            value = _Bare(f"{variant}({self.show(content)})")
        elif key in _PAIRS:
            value = tuple(value)
        elif key in _LISTS_OF_PAIRS and isinstance(value, list):
            value = list(map(tuple, value[: self.most_items + 1]))
        elif key in ("single", "pair"):
            value = list(map(_template_slot, value))
        elif key == "special_tokens" and isinstance(value, dict):
            value = {name: {"type": "SpecialToken", **each} for name, each in value.items()}
        return f"{key}={self.show(value)}"


def _template_slot(slot: Json) -> Json:
    [(kind, fields)] = slot.items()
    name = _Bare(fields["id"]) if kind == "Sequence" else fields["id"]
    return {"type": kind, **fields, "id": name}


def _decimal(number: float) -> str:
    """With no exponent, and no fraction if it is whole."""
    text = repr(number)
    if "e" in text:
        from decimal import Decimal

        text = format(Decimal(text), "f")
    return text.removesuffix(".0")


def represent(document: Json, brief: bool) -> str:
    """`document` is JSON, in which a component may stand for its own."""
    return (_Style(5, 100) if brief else _Style(99, None)).show(document)
