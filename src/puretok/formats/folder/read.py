"""Reads a model's folder as `transformers` saves it."""

from __future__ import annotations

import os
from typing import NamedTuple

from puretok.common import checks
from puretok.common.checks import Json, StrPath
from puretok.common.files import access_error, read_bytes, unzip
from puretok.errors import InvalidTokenizerFile, UnsupportedComponent
from puretok.formats.detect import is_sentencepiece, parse_bytes
from puretok.formats.document import Document
from puretok.formats.folder import assemble, families
from puretok.formats.folder.chat_templates import find_chat_template
from puretok.formats.folder.families import Family
from puretok.formats.folder.filenames import TOKENIZER_JSON, VOCABULARY_FILES, find_file
from puretok.formats.folder.settings import Settings
from puretok.formats.folder.special_tokens import apply_settings
from puretok.formats.vocab_files import (
    read_merges,
    read_vocab_json,
    read_vocab_txt,
)

_ALGORITHMS = {"vocab.txt": "wordpiece", "vocab.json": "byte_level"}


class CallDefaults(NamedTuple):
    model_input_names: list[str]
    padding_side: str
    truncation_side: str
    pad_token_type_id: int
    clean_up_tokenization_spaces: bool


class Folder(NamedTuple):
    document: Document
    tokenizer_class: str | None
    settings: Json
    options: CallDefaults
    extra_special_tokens: list[str]
    named_tokens: dict[str, str]
    chat_template: str | dict[str, str] | None
    ignored: set[str]


def open_folder(path: StrPath, overrides: Json | None = None) -> Folder:
    """A folder or a single file, with `overrides` laid over its settings."""
    name = checks.path(path, "path")
    folder = name if os.path.isdir(name) else None
    settings = Settings(folder, overrides)
    if folder:
        document = _read_document(folder, settings)
    else:
        document = _read_tokenizer_json(name, None, settings, is_unnamed=False)
    named = settings.tokenizer_class()
    inputs = ["input_ids", "attention_mask"]
    if named and families.find_family(named) is families.BERT:
        inputs.insert(1, "token_type_ids")
    options = CallDefaults(
        settings.get("model_input_names", list, inputs),
        settings.get("padding_side", str, "right"),
        settings.get("truncation_side", str, "right"),
        0,
        settings.get("clean_up_tokenization_spaces", bool, False),
    )
    extra = [token.content for token in settings.extra_special_tokens()]
    template = find_chat_template(folder, settings)
    return Folder(document, named, settings.values, options, extra, {}, template, settings.unread)


def read_folder(path: StrPath) -> Document:
    """The document for the tokenizer files in a folder, with the settings saved beside them."""
    folder = checks.path(path, "path")
    return _read_document(folder, Settings(folder))


def _read_document(folder: str, settings: Settings) -> Document:
    try:
        filenames = sorted(os.listdir(folder))
    except OSError as error:
        raise access_error(error, "read", folder) from None
    named = settings.tokenizer_class()
    named = None if named is None or families.is_generic(named) else named
    family = families.find_family(named) if named else None
    if complete_file := find_file(folder, TOKENIZER_JSON):
        return _read_tokenizer_json(complete_file, family, settings, is_unnamed=not named)

    found = _vocabulary_files(folder, filenames)
    algorithm = family.algorithm if family else next(iter(found))
    if (named and not family) or algorithm not in found:
        raise UnsupportedComponent(
            f"{folder} has no tokenizer.json, and puretok does not know how {named!r:.60} uses "
            f"{os.path.basename(next(iter(found.values()))[0])}. Add the model's tokenizer.json, "
            "or name the class that it works like as tokenizer_class in tokenizer_config.json"
        )
    return _read_vocabulary(algorithm, found[algorithm], family, settings, folder)


def _read_tokenizer_json(
    path: str, family: Family | None, settings: Settings, is_unnamed: bool
) -> Document:
    document = parse_bytes(read_bytes(path), path)
    normalizer, vocab = document.get("normalizer"), document["model"].get("vocab")
    is_bert = isinstance(normalizer, dict) and normalizer.get("type") == "BertNormalizer"
    if is_bert:
        document["normalizer"] |= assemble.bert_switches(settings)
    if is_unnamed and isinstance(vocab, dict):
        is_bpe = "merges" in document["model"]
        family = families.usual_family("byte_level" if is_bpe else "wordpiece", vocab)
    return apply_settings(document, family, settings, path, is_bare=False)


def _vocabulary_files(folder: str, filenames: list[str]) -> dict[str, list[str]]:
    """For each algorithm that the folder has a whole set of files for, their paths."""
    models = [(filename,) for filename in filenames if filename.endswith(".model")]
    found: dict[str, list[str]] = {}
    for names in (*VOCABULARY_FILES, *(models if len(models) == 1 else ())):
        paths = [path for name in names if (path := find_file(folder, name))]
        if len(paths) == len(names):
            found.setdefault(_ALGORITHMS.get(names[0], "sentencepiece"), paths)
    if found:
        return found
    for present, absent in (("vocab.json", "merges.txt"), ("merges.txt", "vocab.json")):
        if find_file(folder, present):
            raise InvalidTokenizerFile(
                f"{folder} has a {present} but no {absent}. Download that too, or tokenizer.json"
            )
    raise InvalidTokenizerFile(
        f"{folder} holds no tokenizer: it has no tokenizer.json, vocab.txt, vocab.json with "
        "merges.txt, or SentencePiece model. Pass the folder that has one, or the file itself"
    )


def _read_vocabulary(
    algorithm: str, paths: list[str], family: Family | None, settings: Settings, folder: str
) -> Document:
    if algorithm == "wordpiece":
        family = family or families.BERT
        document = assemble.wordpiece(read_vocab_txt(paths[0]), family, settings, folder)
    elif algorithm == "byte_level":
        vocab, merges = read_vocab_json(paths[0]), read_merges(paths[1])
        family = family or families.usual_family(algorithm, vocab)
        document = assemble.byte_level_bpe(vocab, merges, family, settings, folder)
    else:
        data = unzip(read_bytes(paths[0]), paths[0])
        if not is_sentencepiece(data):
            return parse_bytes(data, paths[0])  # It says what else the file is.
        family = family or families.SENTENCEPIECE
        document = assemble.sentencepiece_model(data, family, settings, paths[0])
    return apply_settings(document, family, settings, folder, is_bare=True)
