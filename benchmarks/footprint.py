"""Peak memory, and the time that `import puretok` takes in Pyodide."""

from __future__ import annotations

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from benchmarks.peers import Choice, print_table, tokenizer_path
from dev.assets import ROOT, real_tokenizer
from dev.pyodide_runner import run_in_pyodide
from dev.site.commands import uv

# `ru_maxrss` would start at the parent's peak.
_PEAK = """
def peak():
    lines = open("/proc/self/status").read().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) // 1024
"""

_TEN_MEGABYTES = """
import sys
tokenizer = __import__(sys.argv[1]).Tokenizer.from_file(sys.argv[2])
text = open(sys.argv[3], encoding="utf-8").read()
text = (text * (1 + 10_000_000 // len(text)))[:10_000_000]
ids = tokenizer.encode(text).ids
print(peak(), "MiB")
"""

_NEW_WORDS = """
import random, sys, puretok
tokenizer, rng, peaks = puretok.Tokenizer.from_file(sys.argv[1]), random.Random(0), []
for _ in range(2):
    for _ in range(500):
        words = ("".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=7)) for _ in range(1000))
        tokenizer.encode(" ".join(words))
    peaks.append(peak())
print(peaks[0], "MiB, then", peaks[1], "MiB")
"""

_GEMMA = """
import sys, time, pyodide_js, puretok
times = []
for _ in range(2):
    start = time.perf_counter()
    tokenizer = puretok.Tokenizer.from_file(sys.argv[1])
    encoding = tokenizer.encode("Hello, 世界! " * 100)
    assert encoding.offsets and tokenizer.decode(encoding.ids)
    times.append(time.perf_counter() - start)
print(f"{pyodide_js._module.HEAP8.length >> 20} MiB; {times[0]:.1f} s, then {times[1]:.2f} s again")
"""

_IMPORT = """
import os, sys, time
sys.path = [folder for folder in sys.path if not folder.startswith(os.getcwd())]
start = time.perf_counter()
import puretok
print(time.perf_counter() - start, os.environ["PYODIDE_START_SECONDS"])
"""


def _in_cpython(code: str, *arguments: object) -> str:
    command = [sys.executable, "-c", _PEAK + code, *map(str, arguments)]
    return subprocess.check_output(command, text=True).strip()


def _in_pyodide(code: str, *arguments: Path, **options: Any) -> str:
    command = ["-c", code, *arguments]
    return run_in_pyodide(command, stdout=subprocess.PIPE, check=True, **options).stdout.strip()


def _import_time(repeats: int) -> str:
    """From the browser's wheel, and with neither it nor the runtime precompiled."""
    with tempfile.TemporaryDirectory() as scratch:
        uv("build", "--wheel", "--out-dir", scratch, ROOT)
        [wheel] = Path(scratch).glob("*.whl")
        runs = [_in_pyodide(_IMPORT, wheels=[wheel]).split() for _ in range(repeats)]
    taken, runtime = (min(map(float, column)) for column in zip(*runs, strict=True))
    return f"{taken:.2f} s, {taken / runtime:.1%} of the runtime's {runtime:.1f} s"


def footprint(choice: Choice) -> None:
    gpt2, english = tokenizer_path("GPT-2"), choice.path("english")
    rows = [
        [
            f"ids of 10 MB of English, GPT-2, {name}",
            _in_cpython(_TEN_MEGABYTES, name, gpt2, english),
        ]
        for name in ("puretok", "tokenizers")
    ]
    rows += [
        ["500,000 new words, then as many again, GPT-2", _in_cpython(_NEW_WORDS, gpt2)],
        ["Gemma 3 in Pyodide", _in_pyodide(_GEMMA, real_tokenizer("gemma3").resolve())],
        ["`import puretok` in Pyodide, from source", _import_time(choice.repeats)],
    ]
    print_table(["what", "measured"], rows)
