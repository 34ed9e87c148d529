"""`puretok train` writes the same bytes whatever the process's hash seed."""

import os
import subprocess
import sys

import pytest

from dev.assets import ROOT


@pytest.mark.parametrize(
    "flags", ["-a bpe", "-a unigram", "-a word", "-a wordpiece --limit-alphabet 99"]
)
def test_the_hash_seed_changes_nothing(tmp_path, flags):
    text = (ROOT / "fixtures/texts/languages.txt").read_bytes()
    for seed in ("1", "2"):
        command = ["train", *flags.split(), "-s", "420", "-o", tmp_path / seed]
        environment = {**os.environ, "PYTHONHASHSEED": seed}
        subprocess.run(
            [sys.executable, "-m", "puretok", *command], input=text, env=environment, check=True
        )
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()
