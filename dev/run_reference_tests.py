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
# docs/compatibility.md gives the cause of each. Any other difference is a fault.
_KNOWN_DIFFERENCES = (
    "TestTokenizer.test_decode_stream_fallback",
    "TestTokenizer.test_multiprocessing_with_parallelism",
    "TestBertWordPieceTokenizer.test_multiprocessing_with_parallelism",
    "TestByteLevelBPE.test_multiprocessing_with_parallelism",
    "TestUnigram.test_train_with_special_tokens",
    "TestSentencePieceUnigram.test_train",
    "TestSentencePieceUnigram.test_train_with_unk_token",
    "TestSentencePieceUnigram.test_train_from_iterator",
    "TestSentencePieceUnigram.test_train_from_iterator_with_unk_token",
)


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
    unexpected = sorted(name for name in base - ours if not name.endswith(_KNOWN_DIFFERENCES))
    for name in unexpected:
        print("differs:", name)
    print(f"{len(ours)} of the {len(base)} tests that the reference passes")
    return 0 if ours and not unexpected else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
