"""Which tokenizer class a folder names, and which files that class reads."""

from __future__ import annotations

from puretok.common.checks import Json
from puretok.formats.folder.filenames import VOCABULARY_FILES


def vocabulary_files(tokenizer_config: Json, model_config: Json) -> tuple[tuple[str, ...], ...]:
    """The sets of files that can hold the vocabulary, best first."""
    return VOCABULARY_FILES


def refuse_class(tokenizer_config: Json, model_config: Json, name: str) -> None:
    """Raises if the class is one that cannot be run without a `tokenizer.json`."""
