"""Pyodide cannot survive an overflow of the browser's stack, so no template may cause one."""

import shutil
from importlib.util import find_spec
from pathlib import Path

from dev.pyodide_runner import run_in_pyodide
from tests.support import hostile_templates


def test_hostile_templates_end_in_our_error(tmp_path):
    for name in "jinja2", "markupsafe":
        compiled = shutil.ignore_patterns("*.so", "__pycache__")
        shutil.copytree(Path(find_spec(name).origin).parent, tmp_path / name, ignore=compiled)
    done = run_in_pyodide(["-m", hostile_templates.__name__], path=[tmp_path], capture_output=True)
    assert done.returncode == 0, done.stderr
    messages = done.stdout.splitlines()
    for words, message in zip(hostile_templates.DEEP.values(), messages, strict=True):
        assert words in message
