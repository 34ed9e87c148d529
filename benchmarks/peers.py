"""The libraries that are timed, and how each one's worker is started."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import product
from pathlib import Path
from threading import Thread
from typing import Any, NamedTuple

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


Results = dict[str, list[dict[str, Any]]]  # By peer, then by cell.


class Choice(NamedTuple):
    """What the command line asks for."""

    corpus: Path
    repeats: int
    tokenizers: list[str]
    texts: list[str]
    measures: list[str]

    def path(self, text: str) -> str:
        return str(self.corpus / f"{text}.txt")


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


def _run_worker(peer: str, folders: set[Path], **pipes: Any) -> None:
    script, library = _HERE / "worker.py", peer.split()[0]
    if peer == JAVASCRIPT:
        module = npm_package(JAVASCRIPT) / "dist/tokenizers.mjs"
        subprocess.run(["node", _HERE / "worker.mjs", module.resolve()], **pipes)
    elif peer in (OURS_PYODIDE, TOKIE):
        wheels = [_tokie_wheel()] if peer == TOKIE else []
        run_in_pyodide([script, library], mounts=folders, wheels=wheels, **pipes)
    else:
        path = {"PYTHONPATH": str(_installed("tokenizers==1.0.0"))} if peer == REWRITE else {}
        subprocess.run(
            [sys.executable, script, library], env=os.environ | _ONE_THREAD | path, **pipes
        )


@contextmanager
def _worker(peer: str, folders: set[Path]) -> Iterator[Callable[..., dict[str, Any]]]:
    """A process that stays up, and answers each line of JSON with one."""
    (its_input, questions), (answers, its_output) = os.pipe(), os.pipe()

    def run() -> None:
        with open(its_input) as stdin, open(its_output, "w") as stdout:
            _run_worker(peer, folders, stdin=stdin, stdout=stdout)

    thread = Thread(target=run)
    thread.start()
    with open(questions, "w") as asking, open(answers) as answering:

        def ask(*job: object) -> dict[str, Any]:
            print(json.dumps(job), file=asking, flush=True)
            if not (line := answering.readline()):
                raise SystemExit(f"{peer} stopped before it answered")
            return dict(json.loads(line))

        answering.readline()  # It has started.
        yield ask
    thread.join()


def measure(
    task: str, wanted: dict[str, list[str]], cells: list[tuple[str, str]], repeats: int
) -> Results:
    """Each peer's best of the times `wanted` of it. They take turns, so drift hits them alike."""
    folders = {Path(text).parent for _, text in cells}
    runs: dict[str, list[list[dict[str, Any]]]] = {peer: [[] for _ in cells] for peer in wanted}
    with ExitStack() as stack:
        workers = {peer: stack.enter_context(_worker(peer, folders)) for peer in wanted}
        for repeat in range(repeats):
            print(f"{task}: run {repeat + 1} of {repeats}", file=sys.stderr)
            for (at, cell), (peer, ask) in product(enumerate(cells), workers.items()):
                runs[peer][at].append(ask(task, *cell, wanted[peer]))
    return {
        peer: [{key: min(run[key] for run in cell) for key in cell[0]} for cell in by_cell]
        for peer, by_cell in runs.items()
    }


def print_table(header: list[str], rows: list[list[str]]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(row), "|")
    print(flush=True)
