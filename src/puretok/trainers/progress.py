"""Tells a callback, a terminal or a notebook how far training has come."""

from __future__ import annotations

import sys
from collections.abc import Callable
from time import monotonic
from typing import Self, TextIO

OnProgress = Callable[[str, int, int | None], object]

# Seconds between reports, and before a run counts as long enough to draw a bar for.
INTERVAL = 0.1
PATIENCE = 1.0

_BAR_WIDTH = 24
_NOTEBOOK_KERNELS = ("ipykernel", "pyodide_kernel")


class Progress:
    """Passes on the start and the end of each stage, and a few reports a second between them."""

    def __init__(self, callback: OnProgress | None = None, show: bool = False) -> None:
        screen = _screen() if show and callback is None else None
        self._bar = None if screen is None else _Bar(screen)
        self._callback = self._bar.draw if self._bar else callback
        self._stage = ""
        self._total: int | None = None
        self._due = 0.0

    def start(self, stage: str, total: int | None) -> None:
        self._stage, self._total = stage, total
        self._report(0)

    def advance(self, done: int) -> None:
        if self._callback is not None and monotonic() >= self._due:
            self._report(done)

    def finish(self, done: int) -> None:
        """End the stage, which may have had less or more to do than was expected."""
        self._total = done
        self._report(done)

    def _report(self, done: int) -> None:
        if self._callback is not None:
            total = None if self._total is None else max(self._total, done)
            self._callback(self._stage, done, total)
            self._due = monotonic() + INTERVAL

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._bar:
            self._bar.erase()


def _screen() -> TextIO | None:
    """Where someone is watching. A notebook paints standard error red, so it gets the output."""
    if any(kernel in sys.modules for kernel in _NOTEBOOK_KERNELS):
        return sys.stdout
    return sys.stderr if sys.stderr is not None and sys.stderr.isatty() else None


class _Bar:
    """One line of plain text that is written over, which terminals and notebooks both allow."""

    def __init__(self, screen: TextIO) -> None:
        self._screen = screen
        self._shown_from = monotonic() + PATIENCE
        self._width = 0

    def draw(self, stage: str, done: int, total: int | None) -> None:
        if monotonic() < self._shown_from:
            return
        line = f"{stage}: {done:,}"
        if total:
            filled = "#" * (_BAR_WIDTH * done // total)
            line = f"{stage}: [{filled:<{_BAR_WIDTH}}] {done:,} of {total:,}"
        self._width = max(self._width, len(line))
        self._write(f"\r{line:<{self._width}}")

    def erase(self) -> None:
        if self._width:
            self._write(f"\r{'':{self._width}}\r")

    def _write(self, text: str) -> None:
        self._screen.write(text)
        self._screen.flush()
