"""Pads inputs that are already ids, as a data collator does."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from puretok.auto.arrays import kind_of, to_lists
from puretok.common import checks
from puretok.encoding.padding import Padding
from puretok.errors import ArgumentError

Columns = dict[str, Any]
_rows = checks.list_of(checks.items)


def read_columns(inputs: Any) -> tuple[Columns, str | None]:
    """Plain columns from a mapping or a list of them, and the kind of array that held the ids."""
    if not isinstance(inputs, Mapping):
        inputs = _transposed(checks.items(inputs, "encoded_inputs"))
    if "input_ids" not in inputs:
        raise ArgumentError(f"encoded_inputs must hold input_ids, but holds {list(inputs)!r:.200}")
    ids = inputs["input_ids"]
    kind = kind_of(ids[0] if isinstance(ids, list | tuple) and ids else ids)
    columns = {name: to_lists(column) for name, column in inputs.items()}
    checks.items(columns["input_ids"], "input_ids")
    return columns, kind


def _transposed(examples: list[Any]) -> Columns:
    for at, example in enumerate(examples):
        if not isinstance(example, Mapping):
            raise checks.wrong_type(f"encoded_inputs[{at}]", "a dict with input_ids", example)
        if missing := examples[0].keys() - example.keys():
            raise ArgumentError(f"encoded_inputs[{at}] has no {min(missing)}, but the first has")
    names = examples[0] if examples else ["input_ids"]
    return {name: [example[name] for example in examples] for name in names}


def padded(columns: Columns, padding: Padding | None, with_mask: bool) -> Columns:
    """Fills the ids and their masks. Other columns, such as labels, pass through."""
    ids = columns["input_ids"]
    if not ids:
        return columns
    if not isinstance(ids[0], list):
        batch = padded({name: [value] for name, value in columns.items()}, padding, with_mask)
        return {name: rows[0] for name, rows in batch.items()}
    for name, rows in columns.items():
        if not isinstance(rows, list) or len(rows) != len(ids):
            raise ArgumentError(f"{name} must have {len(ids)} rows, as input_ids has")
    _rows(ids, "input_ids")
    result = dict(columns)
    if with_mask and "attention_mask" not in result:
        result["attention_mask"] = [[1] * len(row) for row in ids]
    if padding is None:
        return result
    length = padding.batch_target(list(map(len, ids)))
    fillers = {
        "input_ids": padding.pad_id,
        "token_type_ids": padding.pad_type_id,
        "special_tokens_mask": 1,
        **({"attention_mask": 0} if with_mask else {}),
    }
    for name in fillers.keys() & result.keys():
        fill = padding._replace(pad_id=fillers[name]).apply_to_ids
        result[name] = [fill(row, length) for row in _rows(result[name], name)]
    return result
