"""The examples in the page on training run, and print what their comments show."""

import shutil

from dev.assets import ROOT
from puretok import textbook


def test_python_examples(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "fixtures/texts/english.txt", "book.txt")
    names = {"textbook": textbook, "texts": ["the cat", "the mat"]}
    checked = 0
    for part in (ROOT / "docs/training.md").read_text("utf-8").split("```python\n")[1:]:
        code = part.partition("```")[0]
        exec(code, names)
        printed = capsys.readouterr().out.splitlines()
        if shown := [line[2:] for line in code.splitlines() if line.startswith("# ")]:
            assert printed == shown
            checked += 1
    assert checked
