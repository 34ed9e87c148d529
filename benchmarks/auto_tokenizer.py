"""What `AutoTokenizer` costs beside `Tokenizer`: `python -m benchmarks.auto_tokenizer`."""

from __future__ import annotations

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

from benchmarks.peers import print_table
from dev.assets import ROOT, hub_file
from dev.pyodide_runner import run_in_pyodide
from dev.site.commands import uv
from dev.site.precompile import compile_into, find_python

_BERT = "google-bert/bert-base-uncased"
_CLASSES = ("Tokenizer", "AutoTokenizer")
_WORK = """
import json, os, sys, time
sys.path = [folder for folder in sys.path if not folder.startswith(os.getcwd())]
name, path, text = sys.argv[1:]
lines = open(text, encoding="utf-8").read().splitlines() * 20
start = time.perf_counter()
tokenizer = getattr(__import__("puretok"), name).from_pretrained(path)
loading = time.perf_counter() - start

def batch():
    start = time.perf_counter()
    if name == "AutoTokenizer":
        tokenizer(lines, padding=True)
    else:
        tokenizer.enable_padding()
        [(row.ids, row.type_ids, row.attention_mask) for row in tokenizer.encode_batch(lines)]
    return time.perf_counter() - start

print(json.dumps([loading, min(batch() for _ in range(3))]))
"""


def _best_times(wheel: Path, folder: Path, repeats: int) -> list[list[float]]:
    """For each task, each class's time. The classes take turns, each in a new runtime."""

    def once(name: str) -> list[float]:
        # As by hub name, where `Tokenizer` reads no settings.
        path = folder / "tokenizer.json" if name == "Tokenizer" else folder
        command = ["-c", _WORK, name, path, ROOT / "fixtures/texts/english.txt"]
        done = run_in_pyodide(command, wheels=[wheel], stdout=subprocess.PIPE, check=True)
        times: list[float] = json.loads(done.stdout)
        return times

    runs = [list(map(once, _CLASSES)) for _ in range(repeats)]
    return [[min(run[kind][task] for run in runs) for kind in (0, 1)] for task in (0, 1)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5, help="runs to take the best of")
    repeats = parser.parse_args().repeats
    for filename in ("tokenizer.json", "tokenizer_config.json", "config.json"):
        folder = hub_file(_BERT, filename).resolve().parent
    with tempfile.TemporaryDirectory() as scratch:
        uv("build", "--wheel", "--out-dir", scratch, ROOT)
        [wheel] = Path(scratch).glob("*.whl")
        loading, batch = _best_times(wheel, folder, repeats)
        rows = {"import and load, from source": loading, "a padded batch with its masks": batch}
        if python := find_python():
            compiled = compile_into(Path(scratch) / "compiled", wheel, python)
            rows["import and load, precompiled"] = _best_times(compiled, folder, repeats)[0]
    print_table(
        ["BERT in Pyodide", *_CLASSES, "ratio"],
        [[task, f"{a:.2f} s", f"{b:.2f} s", f"{b / a:.2f}"] for task, (a, b) in rows.items()],
    )


if __name__ == "__main__":
    main()
