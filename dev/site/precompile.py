"""Compile wheels and Pyodide's standard library to bytecode, so that the browser need not."""

import hashlib
import os
import shutil
import subprocess
from pathlib import Path

from dev.assets import cached

from .commands import BuildError, run_tool, uv

# Bytecode runs only on the Python version that wrote it, and this is Pyodide's.
VERSION = "3.14"


def find_python() -> Path | None:
    """Python 3.14: `$PURETOK_PYTHON314`, else one on PATH, else one that uv knows."""
    if chosen := os.environ.get("PURETOK_PYTHON314"):
        if not _is_right_version(chosen):
            raise BuildError(f"PURETOK_PYTHON314 is {chosen}, which is not Python {VERSION}")
        return Path(shutil.which(chosen) or chosen).absolute()
    on_path = shutil.which(f"python{VERSION}")
    # A version manager's shim is on PATH even when it cannot run.
    if on_path and _is_right_version(on_path):
        return Path(on_path)
    try:
        return Path(uv("python", "find", "--no-project", VERSION).strip())
    except BuildError:
        return None


def _is_right_version(program: str) -> bool:
    try:
        done = subprocess.run([program, "--version"], capture_output=True, text=True)
    except OSError:
        return False
    return done.stdout.startswith(f"Python {VERSION}.")


def compile_into(folder: Path, archive: Path, python: Path) -> Path:
    """Write the compiled form of a wheel or zip file to the new `folder`."""
    folder.mkdir()
    source = shutil.copy(archive, folder)
    run_tool(["pyodide-cli", "pyodide-build"], "pyodide", "py-compile", source, python=python)
    (compiled,) = folder.iterdir()
    return compiled


def compiled_once(archive: Path, python: Path) -> Path:
    """The compiled form of an archive that seldom changes, kept between builds."""
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()[:16]
    folder = cached(f"site/compiled/{digest}", lambda path: compile_into(path, archive, python))
    (compiled,) = folder.iterdir()
    return compiled
