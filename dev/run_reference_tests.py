"""Runs the reference's own Python tests twice: on the real package, and on puretok's alias.

    python -m dev.run_reference_tests UNPACKED_SDIST

The folder is the source distribution of `tokenizers` 0.22.2. Its tests also need `numpy`,
`requests`, `datasets` and `pytest-asyncio`. This module is the pytest plugin of both runs: it
hands them our cached files in place of their downloads, and skips a test that has no stand-in.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

from dev.assets import ROOT, SHARED, hub_file, real_tokenizer

_FILES = {
    "roberta-base-vocab.json": lambda: hub_file("FacebookAI/roberta-base", "vocab.json"),
    "roberta-base-merges.txt": lambda: hub_file("FacebookAI/roberta-base", "merges.txt"),
    "bert-base-uncased-vocab.txt": lambda: hub_file("google-bert/bert-base-uncased", "vocab.txt"),
    "albert-base-v1-tokenizer.json": lambda: real_tokenizer("albert/albert-base-v2"),
    "big.txt": lambda: SHARED / "corpus/english.txt",
}
_TOKENIZERS = {
    "gpt2": "openai-community/gpt2",
    "bert-base-cased": "google-bert/bert-base-cased",
    "t5-base": "google-t5/t5-small",
    "hf-internal-testing/Llama-3.1-8B-Instruct": "llama3",
    "hf-internal-testing/gpt-oss-20b": "gptoss",
}


def pytest_configure() -> None:
    if os.environ["LIBRARY"] == "puretok":
        import puretok

        puretok.install_alias()
    from tokenizers import Tokenizer

    from tests import utils

    def download(url, with_filename=None):
        name = url.rpartition("/")[2]
        if name not in _FILES or not _FILES[name]().exists():
            pytest.skip(f"no stand-in for {url}")
        return str(_FILES[name]())

    def from_pretrained(name, revision="main"):
        if name not in _TOKENIZERS:
            pytest.skip(f"no stand-in for {name}")
        return Tokenizer.from_file(str(real_tokenizer(_TOKENIZERS[name])))

    utils.download = download
    Tokenizer.from_pretrained = staticmethod(from_pretrained)


def _passed(sdist: Path, library: str, options: list[str]) -> set[str]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "python")  # The tests insist on this name.
        shutil.copytree(sdist / "bindings/python/tests", folder / "tests")
        (folder / "data").mkdir()
        paths = os.pathsep.join(map(str, (folder, ROOT / "src", ROOT)))
        offline = {"HF_HUB_OFFLINE": "1", "HF_DATASETS_OFFLINE": "1"}
        subprocess.run(
            [sys.executable, "-m", "pytest", "-q", "-p", "dev.run_reference_tests", *options],
            cwd=folder,
            env={**os.environ, **offline, "PYTHONPATH": paths, "LIBRARY": library}
            | {"PYTEST_ADDOPTS": "--junitxml=report.xml"},
            check=False,
        )
        cases = ElementTree.parse(folder / "report.xml").iter("testcase")
        return {f"{case.get('classname')}.{case.get('name')}" for case in cases if len(case) == 0}


def main(sdist: str, *options: str) -> int:
    base = _passed(Path(sdist), "tokenizers", ["--tb=no", *options])
    ours = _passed(Path(sdist), "puretok", ["--tb=short", *options]) & base
    for name in sorted(base - ours):
        print("differs:", name)
    print(f"{len(ours)} of the {len(base)} tests that the reference passes")
    return 0 if base and len(ours) >= 0.95 * len(base) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
