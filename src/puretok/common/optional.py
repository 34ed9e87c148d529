"""Imports the libraries that only some features need."""

from __future__ import annotations

import sys
from contextlib import suppress
from importlib import import_module, invalidate_caches
from importlib.util import find_spec
from typing import Any

from puretok.errors import TokenizerError


class MissingLibrary(TokenizerError, ImportError):
    """A feature needs a library that is not installed."""


def import_optional(name: str, feature: str) -> Any:
    """The module `name`. In Pyodide it is first loaded from the runtime's own packages."""
    in_pyodide = sys.platform == "emscripten"
    if in_pyodide and find_spec(name) is None:
        # If the runtime lacks the package or cannot wait for it, the import below says so.
        with suppress(Exception):
            ffi = import_module("pyodide.ffi")
            if ffi.can_run_sync():
                ffi.run_sync(import_module("pyodide_js").loadPackage(name))
        invalidate_caches()
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if error.name != name:
            raise
        command = f'await micropip.install("{name}")' if in_pyodide else f"pip install {name}"
        raise MissingLibrary(f"{feature} needs {name}. To install it, run: {command}") from None
