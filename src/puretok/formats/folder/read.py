"""Reads a model's folder as `transformers` saves it."""

from __future__ import annotations

import os

from puretok.common import checks
from puretok.common.checks import StrPath
from puretok.common.files import access_error, read_bytes, unzip
from puretok.errors import InvalidTokenizerFile, UnsupportedComponent
from puretok.formats.detect import is_sentencepiece, parse_bytes
from puretok.formats.document import Document
from puretok.formats.folder import assemble, families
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


def read_folder(path: StrPath) -> Document:
    """The document for the tokenizer files in a folder, with the settings saved beside them."""
    folder = checks.path(path, "path")
    try:
        filenames = sorted(os.listdir(folder))
    except OSError as error:
        raise access_error(error, "read", folder) from None
    settings = Settings(folder)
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
