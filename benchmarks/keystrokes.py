"""What one keystroke costs an `IncrementalEncoder` in Pyodide, in a short text and a long one."""

from __future__ import annotations

from itertools import product

from benchmarks.peers import OURS_PYODIDE, Choice, measure, print_table, tokenizer_path


def keystrokes(choice: Choice) -> None:
    pairs = list(product(choice.tokenizers, ("english", "chinese")))
    cells = [(tokenizer_path(name), choice.path(text)) for name, text in pairs]
    results = measure("keystrokes", {OURS_PYODIDE: []}, cells, choice.repeats)[OURS_PYODIDE]
    rows = [
        [", ".join(pair), *(f"{seconds * 1000:.1f} ms" for seconds in cell.values())]
        for pair, cell in zip(pairs, results, strict=True)
    ]
    print_table(["a keystroke", *results[0]], rows)
