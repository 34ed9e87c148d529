"""Runs the command line in this process."""

import io
import sys

import pytest

from puretok.cli import main


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs in this process, in an empty folder. Returns the status, the output and the errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HOME", str(tmp_path / "cache"))

    def run(*words, stdin=b"", files=None):
        for name, content in (files or {}).items():
            (tmp_path / name).write_bytes(content)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin))))
        try:
            status = main(words)
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def output(result):
    status, out, err = result
    assert (status, err) == (0, "")
    return out


def error(result, status=1):
    assert result[:2] == (status, "")
    [line] = result[2].splitlines()
    assert line.startswith("puretok")
    return line
