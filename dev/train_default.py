"""Rebuilds the bundled tokenizer from our own texts: `python -m dev.train_default`."""

from __future__ import annotations

import json
from pathlib import Path

from puretok import Tokenizer, textbook

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / "src/puretok/default_merges.txt"
TEXTS = ("english.txt", "code.txt", "languages.txt")
VOCAB_SIZE = 1500


def _lines(path: Path) -> list[str]:
    return path.read_text("utf-8").splitlines(keepends=True)


def train() -> Tokenizer:
    lines = [line for name in TEXTS for line in _lines(ROOT / "fixtures/texts" / name)]
    return textbook.train_tokenizer(lines, "bpe", VOCAB_SIZE)


if __name__ == "__main__":
    merges = json.loads(train().to_str())["model"]["merges"]
    TARGET.write_text("".join(f"{left} {right}\n" for left, right in merges), "utf-8", newline="\n")
    print(f"Wrote {TARGET.relative_to(ROOT)}")
