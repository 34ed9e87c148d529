"""Five tokenizers on four texts, beside the peers."""

from __future__ import annotations

from itertools import product
from statistics import geometric_mean

from benchmarks.peers import (
    JAVASCRIPT,
    OURS,
    OURS_PYODIDE,
    REFERENCE,
    REWRITE,
    TOKIE,
    Choice,
    Results,
    measure,
    print_table,
    tokenizer_path,
)

_PATTERNS = (r"\s+", " {2,}", r"\d{1,3}")

# Each row is a time of ours, a peer, and the peer's time that it is set against.
_Row = tuple[str, str, str]
_PYODIDE_ROWS = [
    ("first", JAVASCRIPT, "first"),
    ("offsets", JAVASCRIPT, "first"),
    ("load", JAVASCRIPT, "load"),
    ("second", JAVASCRIPT, "second"),
    ("first", TOKIE, "first"),
    ("second", TOKIE, "second"),
]
_CPYTHON_ROWS = [
    *((key, REFERENCE, key) for key in ("first", "offsets", "load", "second")),
    ("first", REWRITE, "first"),
    ("second", REWRITE, "second"),
]
_LABELS = {
    "first": "ids, first pass",
    "second": "ids, second pass",
    "offsets": "offsets, first pass",
    "load": "load and first encode",
}
MEASURES = list(_LABELS)


def pyodide(choice: Choice) -> None:
    _compare(choice, OURS_PYODIDE, _PYODIDE_ROWS)


def cpython(choice: Choice) -> None:
    _compare(choice, OURS, _CPYTHON_ROWS)


def _compare(choice: Choice, ours: str, rows: list[_Row]) -> None:
    rows = [row for row in rows if row[0] in choice.measures]
    pairs = list(product(choice.tokenizers, choice.texts))
    names = list(map(", ".join, pairs))
    cells = [(tokenizer_path(name), choice.path(text)) for name, text in pairs]
    wanted = {ours: [key for key, _, _ in rows]}
    for _, peer, key in rows:
        wanted.setdefault(peer, []).append(key)
    results = measure("passes", wanted, cells, choice.repeats)
    if "checksums" in results[ours][0]:
        expected = (
            results.get(REFERENCE) or measure("passes", {REFERENCE: ["first"]}, cells, 1)[REFERENCE]
        )
        for peer, found in results.items():
            checked = zip(names, found, expected, strict=True)
            wrong = [name for name, a, b in checked if a["checksums"] != b["checksums"]]
            if wrong and peer == ours:
                raise SystemExit(f"{ours} and {REFERENCE} give different ids on {wrong[0]}")
            if wrong:
                print(f"{peer} gives other ids than {REFERENCE} on: {'; '.join(wrong)}\n")
    ratios = [_ratios(results, ours, *row) for row in rows]
    titles = [f"{_LABELS[key]} / {peer}" for key, peer, _ in rows]
    by_cell = [
        [
            name,
            *(
                f"{cell[row[0]] * 1000:.0f} ms, {each[at]:.2f}x"
                for row, each in zip(rows, ratios, strict=True)
            ),
        ]
        for at, (name, cell) in enumerate(zip(names, results[ours], strict=True))
    ]
    print_table([ours, *titles], by_cell)
    summary = [
        [
            _LABELS[key],
            peer,
            f"{geometric_mean(each):.2f}x",
            f"{min(each):.2f}x ({names[each.index(min(each))]})",
        ]
        for (key, peer, _), each in zip(rows, ratios, strict=True)
    ]
    print_table([ours, "against", "geometric mean", "worst cell"], summary)


def _ratios(results: Results, ours: str, key: str, peer: str, its_key: str) -> list[float]:
    return [b[its_key] / a[key] for a, b in zip(results[ours], results[peer], strict=True)]


def small_calls(choice: Choice) -> None:
    cells = [(tokenizer_path(name), choice.path("english")) for name in choice.tokenizers]
    _beside_reference("small_calls", cells, choice.tokenizers, choice.repeats)
    pairs = list(product(_PATTERNS, ("english", "code")))
    cells = [(pattern, choice.path(text)) for pattern, text in pairs]
    names = [f"`{pattern}`, {text}" for pattern, text in pairs]
    _beside_reference("replacing", cells, names, choice.repeats)


def _beside_reference(
    task: str, cells: list[tuple[str, str]], names: list[str], repeats: int
) -> None:
    results = measure(task, {OURS: [], REFERENCE: []}, cells, repeats)
    rows = []
    for key in results[OURS][0]:
        ratios = _ratios(results, OURS, key, REFERENCE, key)
        rows.append([key, *(f"{ratio:.2f}x" for ratio in [*ratios, geometric_mean(ratios)])])
    print_table([f"speed against {REFERENCE}", *names, "geometric mean"], rows)
