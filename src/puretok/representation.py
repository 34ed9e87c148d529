"""`repr` and `str` of tokenizers and components, drawn from their JSON."""

from __future__ import annotations

from typing import Any


def represent(document: dict[str, Any], brief: bool) -> str:
    return _value(document, 5 if brief else 100)


def _value(value: Any, most: int) -> str:
    if isinstance(value, str):
        return f'"{value}"'
    if isinstance(value, list):
        items = [_value(item, most) for item in value[:most]]
        return "[" + ", ".join(items + ["..."] * (len(value) > most)) + "]"
    if isinstance(value, dict) and isinstance(value.get("type"), str):
        fields = [f"{key}={_value(item, most)}" for key, item in value.items() if key != "type"]
        return f"{value['type']}({', '.join(fields)})"
    if isinstance(value, dict):
        fields = [f'"{key}":{_value(item, most)}' for key, item in list(value.items())[:most]]
        return "{" + ", ".join(fields + ["..."] * (len(value) > most)) + "}"
    return repr(value)
