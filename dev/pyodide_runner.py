"""Run Python inside Pyodide under Node, with this checkout's puretok on the path.

    python -m dev.pyodide_runner -m puretok encode "Hello"
    python -m dev.pyodide_runner script.py ARGUMENT...

The checkout, the asset cache and `../shared` keep their paths inside. There,
`os.environ["PYODIDE_START_SECONDS"]` is how long the runtime took to start.
"""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from dev.assets import CACHE, ROOT, SHARED, npm_package


def run_in_pyodide(
    arguments: Sequence[str | Path],
    *,
    mounts: Iterable[Path] = (),
    path: Iterable[Path] = (),
    wheels: Iterable[Path] = (),
    **options: Any,
) -> subprocess.CompletedProcess[str]:
    """Run `python ARGUMENTS`: a script, `-m MODULE` or `-c CODE`, then its own arguments.

    `mounts` are more folders to show, `path` are folders to import from first, and `wheels` are
    installed. `options` go to `subprocess.run`, such as `capture_output=True` or `timeout=60`.
    """
    node = shutil.which("node")
    if node is None:
        raise RuntimeError("Node is needed to run Pyodide: install Node 20 or later")
    import_from = [*(folder.resolve() for folder in path), ROOT / "src", ROOT]
    job = {
        "runtime": npm_package("pyodide").resolve(),
        "arguments": list(arguments),
        "mounts": _outermost([CACHE, SHARED, *mounts, *import_from]),
        "path": import_from,
        "wheels": [wheel.resolve() for wheel in wheels],
        "cwd": ROOT,
        "env": {"PURETOK_ASSETS": CACHE.resolve()},
    }
    command = [node, Path(__file__).with_suffix(".mjs"), json.dumps(job, default=os.fspath)]
    return subprocess.run(command, encoding="utf-8", **options)


def _outermost(folders: Iterable[Path]) -> list[Path]:
    """A folder cannot be mounted inside another."""
    found = {folder.resolve() for folder in folders if folder.is_dir()}
    return sorted(folder for folder in found if found.isdisjoint(folder.parents))


if __name__ == "__main__":
    sys.exit(run_in_pyodide(sys.argv[1:]).returncode if sys.argv[1:] else __doc__)
