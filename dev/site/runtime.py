"""A self-hosted Pyodide: the runtime from npm, and a lock file of just the packages it ships."""

import hashlib
import json
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from dev.assets import npm_package

from .commands import BuildError, published_wheels
from .precompile import compiled_once

LOCK = "pyodide-lock.json"
STANDARD_LIBRARY = "python_stdlib.zip"
INTERPRETER = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]


def add_runtime(folder: Path, packages: list[str], python: Path | None) -> dict[str, int]:
    """Write Pyodide with `packages`. Returns the sizes of the files that start-up waits for."""
    try:
        source = npm_package("pyodide")
    except (RuntimeError, subprocess.CalledProcessError) as error:
        raise BuildError(f"Pyodide could not be fetched with npm: {error}") from error
    folder.mkdir()
    for name in INTERPRETER:
        shutil.copyfile(source / name, folder / name)
    library = source / STANDARD_LIBRARY
    shutil.copyfile(compiled_once(library, python) if python else library, folder / library.name)

    lock = json.loads((source / LOCK).read_text("utf-8"))
    lock["packages"] = entries = _closure(lock["packages"], packages)
    versions = {name: entry["version"] for name, entry in entries.items()}
    key = hashlib.sha256(json.dumps(versions, sort_keys=True).encode()).hexdigest()[:16]
    for wheel in published_wheels(versions, f"wheels/{key}"):
        name = _canonical(wheel.name.split("-")[0])
        # The page imports micropip at every start. IPython and jedi read their own source.
        shipped = compiled_once(wheel, python) if python and name == "micropip" else wheel
        shutil.copyfile(shipped, folder / shipped.name)
        # Pyodide's own builds of these wheels have other hashes.
        digest = hashlib.sha256(shipped.read_bytes()).hexdigest()
        entries[name].update(file_name=shipped.name, sha256=digest)
    (folder / LOCK).write_text(json.dumps(lock), "utf-8")
    return {name: (folder / name).stat().st_size for name in ["pyodide.asm.wasm", library.name]}


def _closure(locked: dict[str, Any], wanted: Iterable[str]) -> dict[str, Any]:
    found = {}
    for name in map(_canonical, wanted):
        found[name] = locked[name]
        found |= _closure(locked, locked[name]["depends"])
    return found


def _canonical(name: str) -> str:
    return name.lower().replace("_", "-")
