"""From a path, bytes or JSON text to a tokenizer's parts."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable
from typing import Any

from puretok.common.checks import Json
from puretok.errors import InvalidTokenizerFile, UnsupportedComponent
from puretok.pipeline.parts import Parts

# The latest source, its name and its parts, so that running a notebook cell again parses nothing.
# The name counts because it tells apart two encodings that share a rank file.
_latest: tuple[str | bytes, str, Parts] | None = None


def load_text(text: str) -> Parts:
    from puretok.formats.tokenizer_json import parse

    return load_once(text, "the JSON text", lambda: parse(text))


def load_bundled() -> Parts:
    from puretok.formats.bundled import bundled_document

    return _load("the bundled tokenizer", bundled_document)


def load_bytes(data: bytes, name: str, **tiktoken_options: Any) -> Parts:
    from puretok.formats.detect import parse_bytes

    if any(value is not None for value in tiktoken_options.values()):
        return _load(name, lambda: parse_bytes(data, name, **tiktoken_options))
    return load_once(data, name, lambda: parse_bytes(data, name))


def load_path(path: str, **tiktoken_options: Any) -> Parts:
    if os.path.isdir(path):
        from puretok.formats.detect import refuse_rank_options
        from puretok.formats.folder.read import read_folder

        refuse_rank_options(path, **tiktoken_options)
        return _load(path, lambda: read_folder(path))
    from puretok.common.files import read_bytes

    return load_bytes(read_bytes(path), path, **tiktoken_options)


def load_pretrained(
    identifier: str, revision: str, token: str | bool | None, **tiktoken_options: Any
) -> Parts:
    if os.path.exists(identifier):
        return load_path(identifier, **tiktoken_options)
    from puretok.hub.cache import NotStored
    from puretok.hub.fetch import fetch

    try:
        return load_path(fetch(identifier, revision, token), **tiktoken_options)
    except NotStored as error:
        if len(error.files) > 1:
            raise
        [(name, file)] = error.files.items()
    return load_bytes(file.content, name, **tiktoken_options)


def load_once(source: str | bytes, name: str, parse: Callable[[], Json]) -> Parts:
    global _latest
    latest = _latest
    if latest is None or type(latest[0]) is not type(source) or latest[:2] != (source, name):
        latest = _latest = None  # Let the old one go before the new one takes its memory.
        latest = _latest = source, name, _load(name, parse)
    return latest[2].independent_copy()


def _load(name: str, parse: Callable[[], Json]) -> Parts:
    # Loading makes up to a million containers and no cycles; collecting would double its time.
    was_collecting = gc.isenabled()
    if was_collecting:  # Otherwise another thread may be about to turn it on again.
        gc.disable()
    try:
        document = parse()
        try:
            return Parts.from_json(document)
        except (InvalidTokenizerFile, UnsupportedComponent) as error:
            raise type(error)(f"cannot load {name}: {error}") from None
    finally:
        if was_collecting:
            gc.enable()
