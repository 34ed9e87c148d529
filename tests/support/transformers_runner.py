"""Runs a script under `transformers`. Each version needs an environment of its own."""

import json
import os
import subprocess
import sys

from dev.assets import ROOT, cached

# Each version, and the release of the Rust library that it runs on.
_RUST_VERSIONS = {"4.57.6": "0.22.2", "5.27.1": "0.23.3"}
VERSIONS = list(_RUST_VERSIONS)
_OTHERS = ["jinja2==3.1.6", "numpy==2.4.6", "protobuf==7.37.1", "sentencepiece==0.2.3"]


def _environment(version):
    def install(path):
        wanted = [f"transformers=={version}", f"tokenizers=={_RUST_VERSIONS[version]}", *_OTHERS]
        command = ["uv", "pip", "install", "--quiet", "--python", sys.executable]
        subprocess.run([*command, "--target", path / "packages", *wanted], check=True)
        (path / "rust").mkdir()
        for folder in list((path / "packages").glob("tokenizers*")):
            folder.rename(path / "rust" / folder.name)

    return cached(f"transformers-{version}", install)


def run_transformers(version, script, jobs, *, with_rust=True):
    """What the file `script` prints, as JSON, when it reads `jobs` as JSON.

    It is offline, and sees this project but none of the packages that the tests run with.
    """
    home = _environment(version)
    paths = [home / "packages", *([home / "rust"] if with_rust else []), ROOT / "src", ROOT]
    done = subprocess.run(
        [sys.executable, "-S", "-P", script],
        input=json.dumps(jobs, default=str).encode(),
        env=os.environ
        | {
            "PYTHONPATH": os.pathsep.join(map(str, paths)),
            "HF_HUB_OFFLINE": "1",
            "RUST_BACKTRACE": "0",
            "TOKENIZERS_PARALLELISM": "false",
            "TRANSFORMERS_VERBOSITY": "error",
        },
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(done.stdout)
