"""Describes a Python function as a tool, from its type hints and its Google-style docstring."""

from __future__ import annotations

import inspect
import json
from collections.abc import Callable, Iterable
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from puretok.common.checks import Json
from puretok.errors import ArgumentError

_SCALARS = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}
_TYPES = _SCALARS | {list: "array", tuple: "array", dict: "object"}
_HEADINGS = "Args:", "Returns:", "Raises:"


def tool_schema(function: Callable[..., Any]) -> Json:
    name = getattr(function, "__name__", repr(function))
    try:
        return {"type": "function", "function": {"name": name, **_described(function)}}
    except (ValueError, TypeError, NameError) as error:
        raise ArgumentError(
            f"cannot describe {name} as a tool: {error}. Fix that, or pass its JSON schema"
        ) from None


def _described(function: Callable[..., Any]) -> Json:
    doc = (inspect.getdoc(function) or "").strip()
    if not doc:
        raise ValueError("it has no docstring")
    hints = get_type_hints(function)
    notes = _argument_notes(_section(doc, "Args:"))
    properties, required = {}, []
    for name, parameter in inspect.signature(function).parameters.items():
        if name in ("self", "cls") and name not in hints:
            continue
        if name not in hints or name not in notes:
            lack = "line under Args: in the docstring" if name in hints else "type hint"
            raise ValueError(f"the argument {name} has no {lack}")
        properties[name] = _schema(hints[name]) | _note_fields(notes[name])
        if parameter.default is parameter.empty:
            required.append(name)
    parameters: Json = {"type": "object", "properties": properties}
    if required:
        parameters["required"] = required
    described = {"description": _up_to(doc, _HEADINGS).strip(), "parameters": parameters}
    try:
        returned = _schema(hints["return"])
    except (KeyError, TypeError):  # Few templates show it, so a type that JSON lacks is no fault.
        return described
    note = _section(doc, "Returns:").strip()
    return described | {"return": returned | ({"description": note} if note else {})}


def _up_to(text: str, headings: Iterable[str]) -> str:
    for heading in headings:
        text = text.partition(heading)[0]
    return text


def _section(doc: str, heading: str) -> str:
    later = _HEADINGS[_HEADINGS.index(heading) + 1 :]
    return _up_to(doc.partition(heading + "\n")[2], later)


def _argument_notes(section: str) -> dict[str, str]:
    """Each is `name: text` or `name (type): text`, and goes on over lines that start no other."""
    notes: dict[str, list[str]] = {}
    words: list[str] = []
    margin = len(section)
    for line in filter(str.strip, section.split("\n")):
        indent = len(line) - len(line.lstrip())
        head, colon, rest = line.partition(":")
        name = (head.partition("(")[0] if head.endswith(")") else head).strip()
        if colon and name.isidentifier() and indent <= margin:
            margin, line = indent, rest
            words = notes[name] = []
        words.append(line.strip())
    return {name: " ".join(lines).strip() for name, lines in notes.items()}


def _note_fields(note: str) -> Json:
    """A note may end with `(choices: ["tea", "coffee"])`."""
    at = note.lower().find("(choices:")
    if at < 0 or not note.endswith(")"):
        return {"description": note}
    choices = json.loads(note[at + len("(choices:") : -1])
    choices = [choice.strip() if isinstance(choice, str) else choice for choice in choices]
    return {"enum": choices, "description": note[:at].strip()}


def _schema(hint: Any) -> Json:
    origin, members = get_origin(hint) or hint, get_args(hint)
    if origin in (Union, UnionType):
        return _either(members)
    if origin is Literal or (isinstance(origin, type) and issubclass(origin, Enum)):
        values = list(members) or [member.value for member in hint]
        if values and all(type(value) in _SCALARS for value in values):
            kinds = list(dict.fromkeys(_SCALARS[type(value)] for value in values))
            return {"type": _one_or_all(kinds), "enum": values}
    if hint is Any:
        return {}
    if origin not in _TYPES or ... in members:
        raise TypeError(f"JSON has no type for {hint}")
    schema: Json = {"type": _TYPES[origin]}
    if members and origin is tuple:
        schema["prefixItems"] = list(map(_schema, members))
    elif members:
        schema["items" if origin is list else "additionalProperties"] = _schema(members[-1])
    return schema


def _either(members: tuple[Any, ...]) -> Json:
    options = [_schema(member) for member in members if member is not NoneType]
    if len(options) == 1:
        schema = options[0]
    elif all(list(option) == ["type"] for option in options):
        schema = {"type": _one_or_all(sorted({option["type"] for option in options}))}
    else:
        schema = {"anyOf": options}
    return schema | ({"nullable": True} if NoneType in members else {})


def _one_or_all(kinds: list[str]) -> str | list[str]:
    return kinds[0] if len(kinds) == 1 else kinds
