"""Between lists and the arrays of NumPy or PyTorch, which are imported only when asked for."""

from __future__ import annotations

import sys
from typing import Any

from puretok.common import checks
from puretok.common.optional import MissingLibrary, import_optional
from puretok.errors import ArgumentError

_LIBRARIES = {"np": "numpy", "pt": "torch"}


def to_lists(value: Any) -> Any:
    """`value` with plain lists and numbers in place of tuples, arrays and lists of arrays."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if not isinstance(value, list | tuple):
        return value
    return list(value) if set(map(type, value)) <= {int} else list(map(to_lists, value))


def kind_of(value: Any) -> str | None:
    """The `return_tensors` that makes an array like `value`, if it is one."""
    library = type(value).__module__.partition(".")[0]
    return next((kind for kind, name in _LIBRARIES.items() if name == library), None)


def to_tensor(rows: Any, kind: str, name: str) -> Any:
    """An array of `rows`, the column `name`. Whole numbers are int64 on every platform."""
    library = _library(kind)
    if kind_of(rows) == kind:
        return rows
    try:
        return (_numpy_array if kind == "np" else _torch_tensor)(library, rows)
    except (TypeError, ValueError, RuntimeError) as error:
        raise ArgumentError(
            f"cannot make a tensor of {name} ({error}). Its rows must be numbers, and of one "
            "length: pass padding=True and truncation=True, or leave out return_tensors"
        ) from None


def _library(kind: str) -> Any:
    if kind not in tuple(_LIBRARIES):
        raise ArgumentError(f'return_tensors must be "np", "pt" or None, not {checks.brief(kind)}')
    if kind == "pt" and sys.platform == "emscripten":
        raise MissingLibrary('return_tensors="pt" needs torch, which no browser runs: ask for "np"')
    return import_optional(_LIBRARIES[kind], f'return_tensors="{kind}"')


def _numpy_array(numpy: Any, rows: Any) -> Any:
    lengths = {len(row) for row in rows if isinstance(row, list)} if isinstance(rows, list) else ()
    if len(lengths) > 1:  # As in transformers: an array of arrays.
        return numpy.fromiter((_numpy_array(numpy, row) for row in rows), object, len(rows))
    array = numpy.asarray(rows)
    is_whole = array.dtype.kind == "i" or not array.size  # Pyodide's default is int32.
    return array.astype(numpy.int64, copy=False) if is_whole else array


def _torch_tensor(torch: Any, rows: Any) -> Any:
    tensor = torch.tensor(rows)
    return tensor if tensor.numel() else tensor.long()
