"""The libraries that are timed, and how each one's worker is started."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from dev.assets import cached, npm_package, real_tokenizer
from dev.pyodide_runner import run_in_pyodide

OURS, OURS_PYODIDE = "puretok", "puretok in Pyodide"
REFERENCE, REWRITE = "tokenizers 0.22.2", "tokenizers 1.0.0"
JAVASCRIPT, TOKIE = "@huggingface/tokenizers", "tokie in Pyodide"

TOKENIZERS = {
    "GPT-2": "openai-community/gpt2",
    "Llama 3": "llama3",
    "Mistral": "mistral",
    "BERT": "google-bert/bert-base-uncased",
    "T5": "google-t5/t5-small",
}
TEXTS = ("english", "code", "chinese", "multilingual")

_HERE = Path(__file__).parent
_ONE_THREAD = {"RAYON_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}


def tokenizer_path(name: str) -> str:
    return str(real_tokenizer(TOKENIZERS[name]).resolve())


def _installed(requirement: str, *options: str) -> Path:
    command = ["uv", "pip", "install", "--quiet", "--no-deps", "--python", sys.executable, *options]
    return cached(
        f"peers/{requirement}",
        lambda path: subprocess.run([*command, "--target", path, requirement], check=True),
    )


def _tokie_wheel() -> Path:
    pip = ["uv", "tool", "run", "--quiet", "pip", "download", "--quiet", "--only-binary", ":all:"]
    target = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
    folder = cached(
        "peers/tokie-0.1.4",
        lambda path: subprocess.run(
            [*pip, *target, "--no-deps", "--dest", path, "tokie==0.1.4"], check=True
        ),
    )
    return next(folder.glob("*.whl"))


def _run_once(peer: str, task: str, cells: list[tuple[str, str]]) -> list[dict[str, Any]]:
    def job(library: object) -> str:
        return json.dumps({"library": str(library), "task": task, "cells": cells})

    options: dict[str, Any] = {"stdout": subprocess.PIPE, "check": True}
    if peer == JAVASCRIPT:
        module = npm_package(JAVASCRIPT) / "dist/tokenizers.mjs"
        done = subprocess.run(["node", _HERE / "worker.mjs", job(module.resolve())], **options)
    elif peer in (OURS_PYODIDE, TOKIE):
        done = run_in_pyodide(
            [_HERE / "worker.py", job(peer.split()[0])],
            mounts=[Path(text).parent for _, text in cells],
            wheels=[_tokie_wheel()] if peer == TOKIE else [],
            **options,
        )
    else:
        path = {"PYTHONPATH": str(_installed("tokenizers==1.0.0"))} if peer == REWRITE else {}
        command = [sys.executable, _HERE / "worker.py", job(peer.split()[0])]
        done = subprocess.run(command, env=os.environ | _ONE_THREAD | path, **options)
    results: list[dict[str, Any]] = json.loads(done.stdout)
    return results


def measure(
    peers: list[str], task: str, cells: list[tuple[str, str]], repeats: int
) -> dict[str, list[dict[str, Any]]]:
    """Each peer's best time in each cell. The peers take turns, so drift hits them alike."""
    best: dict[str, list[dict[str, Any]]] = {}
    for _ in range(repeats):
        for peer in peers:
            print(f"{task}: {peer}", file=sys.stderr)
            results = _run_once(peer, task, cells)
            best[peer] = [
                {key: min(old[key], new[key]) for key in new}
                for old, new in zip(best.get(peer, results), results, strict=True)
            ]
    return best


def print_table(header: list[str], rows: list[list[str]]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(row), "|")
    print(flush=True)
