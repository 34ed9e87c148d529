"""The unit tests, run again inside Pyodide with nothing but pytest beside them.

They hold the digests of trained files, so training gives the same bytes there too.
"""

import shutil
from importlib.util import find_spec
from pathlib import Path
from xml.etree import ElementTree

from dev.assets import ROOT
from dev.pyodide_runner import run_in_pyodide

PYTEST_MODULES = ["pytest", "_pytest", "py", "pluggy", "iniconfig", "packaging", "pygments"]


def unit_test_files():
    return sorted(path.relative_to(ROOT) for path in (ROOT / "tests/unit").rglob("test_*.py"))


def copy_pytest(folder):
    for name in PYTEST_MODULES:
        origin = Path(find_spec(name).origin)
        if origin.name == "__init__.py":
            shutil.copytree(origin.parent, folder / name, ignore=lambda *_: ["__pycache__"])
        else:
            shutil.copy(origin, folder)


def test_unit_tests_pass(tmp_path):
    copy_pytest(tmp_path)
    files, report = unit_test_files(), tmp_path / "report.xml"
    options = ["-q", "--tb=short", "-p", "no:cacheprovider", f"--junitxml={report}"]
    done = run_in_pyodide(["-m", "pytest", *options, *files], path=[tmp_path])
    assert done.returncode == 0

    cases = ElementTree.parse(report).iter("testcase")
    passed = {case.get("classname") for case in cases if case.find("skipped") is None}
    assert passed >= {".".join(path.with_suffix("").parts) for path in files}
