"""Shows a text's tokens as HTML, beside spans of the user's own, such as named entities."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from html import escape
from importlib import import_module
from itertools import groupby
from typing import Any

from puretok.common import checks
from puretok.errors import TokenizerError
from puretok.implementations import BaseTokenizer
from puretok.tokenizer import Tokenizer

# Translucent, so that they suit a light page and a dark one.
_SHADES = "hsl(210 60% 55% / .25)", "hsl(40 80% 55% / .3)"


class Annotation:
    """A label for `text[start:end]`."""

    def __init__(self, start: int, end: int, label: str) -> None:
        self.start = start
        self.end = end
        self.label = label


class EncodingVisualizer:
    """`EncodingVisualizer(tokenizer)(text, annotations)` displays the tokens in a notebook.

    `annotation_converter` turns annotations of another type into `Annotation`s.
    """

    def __init__(
        self,
        tokenizer: Tokenizer | BaseTokenizer,
        default_to_notebook: bool = True,
        annotation_converter: Callable[[Any], Annotation] | None = None,
    ) -> None:
        self.tokenizer = tokenizer
        self.default_to_notebook = default_to_notebook
        self.annotation_converter = annotation_converter

    def __call__(
        self,
        text: str,
        annotations: Iterable[Any] | None = None,
        default_to_notebook: bool | None = None,
    ) -> str | None:
        """Display the HTML or, with `default_to_notebook=False`, return it."""
        given = [] if annotations is None else checks.items(annotations, "annotations")
        convert = self.annotation_converter
        html = self._html(text, list(map(convert, given)) if convert else given)
        if not (self.default_to_notebook if default_to_notebook is None else default_to_notebook):
            return html
        try:
            notebook = import_module("IPython.display")
        except ImportError:
            raise TokenizerError(
                "displaying needs IPython: pass default_to_notebook=False to get the HTML instead"
            ) from None
        notebook.display(notebook.HTML(html))
        return None

    @staticmethod
    def calculate_label_colors(annotations: Iterable[Annotation]) -> dict[str, str]:
        """A CSS colour for each label, spread evenly round the colour wheel."""
        labels = sorted({annotation.label for annotation in annotations})
        return {label: f"hsl({360 * at // len(labels)} 70% 45%)" for at, label in enumerate(labels)}

    def _html(self, text: str, annotations: list[Annotation]) -> str:
        encoding = self.tokenizer.encode(text)
        tokens = [
            f"{token} ({id})" for token, id in zip(encoding.tokens, encoding.ids, strict=True)
        ]
        covering: list[tuple[int, ...]] = [()] * len(text)
        for index, (start, end) in enumerate(encoding.offsets):
            for at in range(len(text))[start:end]:
                covering[at] += (index,)
        labelled: list[Annotation | None] = [None] * len(text)
        for each in annotations:  # Where two overlap, the later one shows.
            for at in range(len(text))[each.start : each.end]:
                labelled[at] = each

        colors = self.calculate_label_colors(annotations)
        parts = []
        for annotation, stretch in groupby(range(len(text)), labelled.__getitem__):
            inner = "".join(
                _token_html("".join(text[at] for at in run), indices, tokens)
                for indices, run in groupby(stretch, covering.__getitem__)
            )
            parts.append(_label_html(inner, annotation.label, colors) if annotation else inner)
        style = "white-space:pre-wrap;line-height:2.2;font-family:monospace"
        return f'<div dir="auto" style="{style}">{"".join(parts)}</div>'


def _token_html(text: str, indices: tuple[int, ...], tokens: list[str]) -> str:
    if not indices:
        return escape(text)
    title = escape(", ".join(tokens[index] for index in indices))
    style = f"background:{_SHADES[indices[0] % 2]};border-inline-start:1px solid gray"
    return f'<span title="{title}" style="{style}">{escape(text)}</span>'


def _label_html(inner: str, label: str, colors: dict[str, str]) -> str:
    color = colors[label]
    return (
        f'<ruby style="border-bottom:2px solid {color}">{inner}'
        f'<rt style="color:{color}">{escape(str(label))}</rt></ruby>'
    )
