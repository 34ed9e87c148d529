"""Reads a model's folder."""

from __future__ import annotations

import os

from puretok.formats.detect import parse_bytes
from puretok.formats.files import FilePath, path_text, read_bytes
from puretok.formats.tokenizer_json import Document


def read_folder(path: FilePath) -> Document:
    file = os.path.join(path_text(path), "tokenizer.json")
    return parse_bytes(read_bytes(file), file)
