"""Throughput of five tokenizers on four texts, beside the peers."""

from __future__ import annotations

from itertools import product
from pathlib import Path
from statistics import geometric_mean
from typing import Any

from benchmarks.peers import (
    JAVASCRIPT,
    OURS,
    OURS_PYODIDE,
    REFERENCE,
    REWRITE,
    TEXTS,
    TOKENIZERS,
    TOKIE,
    measure,
    print_table,
    tokenizer_path,
)

Results = dict[str, list[dict[str, Any]]]

_NAMES = list(product(TOKENIZERS, TEXTS))
_PATTERNS = (r"\s+", " {2,}", r"\d{1,3}")


def _cells(corpus: Path) -> list[tuple[str, str]]:
    return [(tokenizer_path(name), str(corpus / f"{text}.txt")) for name, text in _NAMES]


def _ratios(results: Results, key: str, ours: str, peer: str) -> list[float]:
    return [b[key] / a[key] for a, b in zip(results[ours], results[peer], strict=True)]


def _print_ratios(results: Results, ours: str, comparisons: list[tuple[str, str]]) -> None:
    rows = []
    for key, peer in comparisons:
        ratios = _ratios(results, key, ours, peer)
        worst = ", ".join(_NAMES[ratios.index(min(ratios))])
        spread = [f"{geometric_mean(ratios):.2f}x", f"{min(ratios):.2f}x ({worst})"]
        rows.append([f"{ours}, {key}", peer, *spread])
    print_table(["pass", "against", "geometric mean", "worst cell"], rows)


def _print_speeds(results: Results, corpus: Path, keys: list[str]) -> None:
    rows = []
    for at, (name, text) in enumerate(_NAMES):
        megabytes = (corpus / f"{text}.txt").stat().st_size / 1e6
        row = [f"{name}, {text}"]
        for cells in results.values():
            agrees = cells[at].get("checksums") == next(iter(results.values()))[at].get("checksums")
            speeds = " / ".join(f"{megabytes / cells[at][key]:.1f}" for key in keys)
            row.append(speeds if agrees else f"{speeds} (other ids)")
        rows.append(row)
    print_table([f"MB/s, {' / '.join(keys)}", *results], rows)


def _require_the_same_ids(results: Results, ours: str, expected: list[dict[str, Any]]) -> None:
    for name, cell, right in zip(_NAMES, results[ours], expected, strict=True):
        if cell["checksums"] != right["checksums"]:
            raise SystemExit(f"{ours} and {REFERENCE} give different ids on {name}")


def cpython(corpus: Path, repeats: int) -> None:
    results = measure([OURS, REFERENCE, REWRITE], "two_passes", _cells(corpus), repeats)
    _require_the_same_ids(results, OURS, results[REFERENCE])
    _print_speeds(results, corpus, ["first", "second"])
    passes = [(key, peer) for peer in (REFERENCE, REWRITE) for key in ("first", "second")]
    _print_ratios(results, OURS, passes)


def pyodide(corpus: Path, repeats: int) -> None:
    cells = _cells(corpus)
    results = measure([OURS_PYODIDE, JAVASCRIPT, TOKIE], "two_passes", cells, repeats)
    expected = measure([REFERENCE], "two_passes", cells, 1)[REFERENCE]
    _require_the_same_ids(results, OURS_PYODIDE, expected)
    _print_speeds(results, corpus, ["first", "second"])
    passes = [(key, peer) for peer in (JAVASCRIPT, TOKIE) for key in ("first", "second")]
    _print_ratios(results, OURS_PYODIDE, passes)


def offsets(corpus: Path, repeats: int) -> None:
    results = measure([OURS, REFERENCE], "offsets", _cells(corpus), repeats)
    _print_speeds(results, corpus, ["offsets", "word ids too"])
    _print_ratios(results, OURS, [("offsets", REFERENCE), ("word ids too", REFERENCE)])


def small_calls(corpus: Path, repeats: int) -> None:
    english = str(corpus / "english.txt")
    cells = [(tokenizer_path(name), english) for name in TOKENIZERS]
    results = measure([OURS, REFERENCE], "small_calls", cells, repeats)
    _print_beside_reference(results, list(TOKENIZERS))
    cells = [(pattern, str(corpus / f"{text}.txt")) for text in TEXTS[:2] for pattern in _PATTERNS]
    results = measure([OURS, REFERENCE], "replacing", cells, repeats)
    _print_beside_reference(results, [f"`{each}`, {Path(path).stem}" for each, path in cells])


def _print_beside_reference(results: Results, names: list[str]) -> None:
    rows = []
    for key in results[OURS][0]:
        ratios = _ratios(results, key, OURS, REFERENCE)
        rows.append([key, *(f"{ratio:.2f}x" for ratio in [*ratios, geometric_mean(ratios)])])
    print_table([f"speed against {REFERENCE}", *names, "geometric mean"], rows)
