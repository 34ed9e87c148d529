"""Streams one field of a data set: JSON Lines, CSV or TSV."""

from __future__ import annotations

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import Any, NamedTuple

from puretok.chat.conversation import request_arguments
from puretok.common.checks import Json, brief
from puretok.display.glyphs import counted, shortened
from puretok.errors import TokenizerError

# Without a limit, one quote that is never closed would read the whole file into a cell.
MAX_CELL_LENGTH = 2**24
_HEAD_LINES = 20
_TABLE_SUFFIXES = ".csv", ".tsv"
_OTHER_SUFFIXES = ".arrow", ".ods", ".parquet", ".xls", ".xlsx"
_NO_DELIMITER = "\udfff"  # A lone surrogate, which no decoded text holds.
_Record = tuple[int, list[str]]  # The line on which a row starts, and its cells.


class BadRow(TokenizerError):
    def __init__(self, name: str, line: int, problem: str) -> None:
        super().__init__(f"{name}, line {line}: {problem}")


class Row(NamedTuple):
    """`value` is a text, or the arguments that a conversation gives its template."""

    line: int
    value: str | Json


def read_rows(
    lines: Iterator[str], name: str, field: str, has_quotes: bool = True
) -> Iterator[Row]:
    """`lines` are cut after each line feed, and `name` is the file's. Empty rows are skipped."""
    plain_name = name.lower().removesuffix(".gz")
    if plain_name.endswith(_OTHER_SUFFIXES):
        raise TokenizerError(f"{name} is not a text file: save it as JSON Lines, CSV or TSV")
    number, first = next(((n, line) for n, line in enumerate(lines, 1) if line.strip()), (0, ""))
    if not first:
        raise TokenizerError(f"{name} is empty")
    rest = chain([first], lines)
    is_json = first.lstrip()[0] in "{[" or plain_name.endswith((".jsonl", ".ndjson", ".json"))
    if is_json and not plain_name.endswith(_TABLE_SUFFIXES):
        return _json_rows(enumerate(rest, number), name, field)
    return _table_rows(rest, number, name, field, has_quotes)


def _find(field: str, names: Sequence[str]) -> list[int]:
    """The columns called `field`, or else those that differ only in case and outer spaces."""
    wanted = field.strip().casefold()
    alike = [at for at, name in enumerate(names) if name.strip().casefold() == wanted]
    return [at for at in alike if names[at] == field] or alike


def _not_one(field: str, names: Sequence[str]) -> str:
    how_many = "more than one" if _find(field, names) else "no"
    return f"there is {how_many} field {field!r}. The fields are: {_listed(names)}"


def _is_conversation(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(m, dict) and "role" in m for m in value)


def _json_rows(lines: Iterable[tuple[int, str]], name: str, field: str) -> Iterator[Row]:
    for number, line in lines:
        if not line.strip():
            continue
        try:
            record = json.loads(line.rstrip())
        except (ValueError, RecursionError) as error:
            cause = str(error).replace("line 1 ", "")
            raise BadRow(
                name,
                number,
                f"it is not JSON ({cause}). JSON Lines has one whole object on each line",
            ) from None
        if not isinstance(record, dict):
            raise BadRow(name, number, f"it holds {brief(record)}, where JSON Lines has one object")
        key = field
        if key not in record:
            keys = list(record)
            if len(found := _find(field, keys)) != 1:
                raise BadRow(name, number, _not_one(field, keys))
            key = keys[found[0]]
        value = record[key]
        if isinstance(value, str):
            yield Row(number, value)
        elif _is_conversation(value):
            yield Row(number, request_arguments(record, value))
        else:
            raise BadRow(
                name,
                number,
                f"{key!r} holds {'null' if value is None else brief(value)}, not a text or a list "
                f"of messages with roles. The fields are: {_listed(record)}",
            )


class _Dialect(NamedTuple):
    delimiter: str
    has_quotes: bool
    skips_spaces: bool = False

    def records(self, lines: Iterable[str], first: int, name: str) -> Iterator[_Record]:
        """The rows that are not empty. `first` is the number of the first line."""
        reader = csv.reader(
            lines,
            delimiter=self.delimiter,
            quoting=csv.QUOTE_MINIMAL if self.has_quotes else csv.QUOTE_NONE,
            skipinitialspace=self.skips_spaces,
            strict=True,
        )
        line = first
        try:
            for cells in reader:
                if any(map(str.strip, cells)):
                    yield line, cells
                line = first + reader.line_num
        except csv.Error as error:
            raise BadRow(
                name,
                line,
                f"a quoted text does not end as it should ({error}). Correct it or, if quotes "
                "are plain characters in this file, add --unquoted",
            ) from None


def _table_rows(
    lines: Iterator[str], first: int, name: str, field: str, has_quotes: bool
) -> Iterator[Row]:
    csv.field_size_limit(MAX_CELL_LENGTH)
    # A line break counts the same whichever system saved it, inside a cell too.
    lines = chain.from_iterable(
        io.StringIO(line, None) if "\r" in line else [line] for line in lines
    )
    head, delimiters = list(islice(lines, _HEAD_LINES)), ",;\t"
    if head[0].startswith("sep=") and len(head[0]) == len("sep=;\n"):  # Excel's own hint.
        delimiters, head[0] = head[0][4], "\n"
    dialects = [_Dialect(each, has_quotes, skips) for skips in (False, True) for each in delimiters]
    dialect = _fitting(dialects, head, first, name, field)
    records = dialect.records(chain(head, lines), first, name)
    _, header = next(records)
    [column] = _find(field, header)
    fewest = max(at for at, title in enumerate(header) if title.strip()) + 1
    for line, cells in records:
        if len(cells) < fewest or any(cells[len(header) :]):
            raise BadRow(
                name,
                line,
                f"it has {counted(len(cells), 'field')} ({_listed(cells)}), but the header has "
                f"{len(header)} ({_listed(header)}). A text with a separator or a line break "
                "needs quotes",
            )
        if cells != header or fewest == 1:  # Files that were joined repeat their header.
            yield Row(line, _cell_value(cells[column]))


def _fitting(
    dialects: list[_Dialect], head: list[str], first: int, name: str, field: str
) -> _Dialect:
    """The dialect in which the first row of `head` is a header that has the field."""
    readings: dict[_Dialect, list[_Record]] = {}
    for dialect in dialects:
        with suppress(BadRow):  # The dialect may be wrong, and `head` may end inside a cell.
            for record in dialect.records(head, first, name):
                readings.setdefault(dialect, []).append(record)
    if not readings:
        raise BadRow(
            name, first, f"this is no header with the field {field!r}: {_listed(head[:1])}"
        )

    def merit(dialect: _Dialect) -> tuple[bool, int, int]:
        names = readings[dialect][0][1]
        return bool(_find(field, names)), len(names), -sum(each[:1] == " " for each in names[1:])

    best = max(readings, key=merit)
    line, names = readings[best][0]
    found = _find(field, names)
    # A title may itself be the field's name, but then it stands alone above a row of several.
    is_alone = sum(bool(each.strip()) for each in names) == 1
    headers = [
        at
        for records in readings.values()
        for at, cells in records[1:]
        if _find(field, cells) and (not found or (is_alone and sum(map(bool, cells)) > 1))
    ]
    if headers:
        raise BadRow(
            name,
            line,
            f"this seems to be a title ({_listed(names)}), as the header with {field!r} is on "
            f"line {min(headers)}: delete the lines above that one",
        )
    if len(found) != 1:
        raise BadRow(name, line, _not_one(field, names))
    # In a single column, Excel quotes either commas or semicolons, depending on its language.
    return best if len(names) > 1 else best._replace(delimiter=_NO_DELIMITER)


def _cell_value(cell: str) -> str | Json:
    """A table holds a conversation as its JSON."""
    if cell.startswith("[") and '"role"' in cell:
        with suppress(ValueError, RecursionError):
            if _is_conversation(messages := json.loads(cell)):
                return {"conversation": messages}
    return cell


def _listed(cells: Iterable[str]) -> str:
    return shortened(", ".join(brief(cell) for cell in cells if cell.strip()), 300) or "none"
