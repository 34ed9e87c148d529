"""Reads a model's folder as `transformers` saves it."""

from __future__ import annotations

import os
from typing import NamedTuple

from puretok.common import checks
from puretok.common.checks import Json, StrPath
from puretok.common.files import access_error, read_bytes, unzip
from puretok.errors import InvalidTokenizerFile
from puretok.formats.component_json import steps_of
from puretok.formats.detect import is_sentencepiece, parse_bytes
from puretok.formats.document import Document
from puretok.formats.folder import assemble, classes, families
from puretok.formats.folder.adjust import accept_idle_overrides, adjust_pipeline
from puretok.formats.folder.call_defaults import CallDefaults, call_defaults
from puretok.formats.folder.chat_templates import find_chat_template
from puretok.formats.folder.classes import Choice
from puretok.formats.folder.families import GENERIC, Family
from puretok.formats.folder.filenames import BPE_FILES, TOKENIZER_JSON, WORDPIECE_FILES, find_file
from puretok.formats.folder.post_processors import adjust_post_processor, build_post_processor
from puretok.formats.folder.settings import Settings
from puretok.formats.folder.special_tokens import SpecialTokens, add_tokens
from puretok.formats.vocab_files import read_merges, read_vocab_json, read_vocab_txt


class Folder(NamedTuple):
    document: Document
    tokenizer_class: str | None  # None for the generic one.
    settings: Json  # As stated, unchecked.
    options: CallDefaults
    extra_special_tokens: list[str]
    named_tokens: dict[str, str]
    chat_template: str | dict[str, str] | None
    ignored: set[str]  # The overrides that were not honoured.


def read_folder(path: StrPath) -> Document:
    """The document for the tokenizer files in a folder, with the settings saved beside them."""
    folder = checks.path(path, "path")
    return _read(folder, Settings(folder, folder))[0]


def open_folder(path: StrPath, overrides: Json | None = None) -> Folder:
    """Everything in a folder or a single file, with `overrides` laid over its settings."""
    name = checks.path(path, "path")
    folder = name if os.path.isdir(name) else None
    settings = Settings(name, folder, overrides)
    document, family, tokens = _read(folder, settings)
    accept_idle_overrides(document, settings)
    return Folder(
        document,
        None if family is GENERIC else f"{family.name}Tokenizer",
        settings.values,
        call_defaults(document, family, settings),
        tokens.extra,
        tokens.named,
        find_chat_template(folder, settings),
        settings.unread,
    )


def _read(folder: str | None, settings: Settings) -> tuple[Document, Family, SpecialTokens]:
    choice = classes.choose_class(settings.config, settings.model_config)
    paths = _find_vocabulary(folder, settings) if folder else [settings.name]
    filename = os.path.basename(paths[0]).removesuffix(".gz")
    if folder is None or filename == TOKENIZER_JSON:
        document = parse_bytes(read_bytes(paths[0]), paths[0])
        is_byte_level = any(steps_of(document.get("pre_tokenizer"), "ByteLevel"))
        if choice.family.kind == "llama" and is_byte_level:  # As DeepSeek's are.
            choice = choice._replace(family=GENERIC)
        family = choice.family
        adjust_pipeline(document, choice, settings)
        is_sure = family is choice.older
        tokens = add_tokens(document, family, settings, is_bare=False, is_sure=is_sure)
        adjust_post_processor(document, choice.agreed, tokens, settings)
    else:
        document, builder = _assemble(filename, paths, choice, settings)
        tokens = add_tokens(document, builder, settings, is_bare=True, is_sure=not choice.is_open)
        document["post_processor"] = build_post_processor(builder, tokens, settings)
        family = builder if choice.is_open and builder.files else choice.family
    model = document["model"]
    if tokens.roles or "special_token_roles" in model:
        model["special_token_roles"] = tokens.roles
    if length := settings.model_max_length():
        model["model_max_length"] = length
    elif settings.overrides.get("model_max_length"):
        model.pop("model_max_length", None)
    if (splits := settings.optional("split_special_tokens", bool)) or (
        splits is False and "split_special_tokens" in model
    ):
        model["split_special_tokens"] = splits
    return document, family, tokens


def _find_vocabulary(folder: str, settings: Settings) -> list[str]:
    """The paths of the best whole set of files."""
    try:
        models = [name for name in os.listdir(folder) if name.endswith(".model")]
    except OSError as error:
        raise access_error(error, "read", folder) from None
    sets = list(classes.vocabulary_files(settings.config, settings.model_config))
    if len(models) == 1 and sets[-1][0].endswith(".model"):
        sets.append((models[0],))
    for names in sets:
        paths = [path for name in names if (path := find_file(folder, name))]
        if len(paths) == len(names):
            return paths
    classes.refuse_class(settings.config, settings.model_config, folder)
    for present, absent in (BPE_FILES, BPE_FILES[::-1]) if BPE_FILES in sets else ():
        if find_file(folder, present):
            raise InvalidTokenizerFile(
                f"{folder} has a {present} but no {absent}. Download that too, or tokenizer.json"
            )
    choice = classes.choose_class(settings.config, settings.model_config)
    if choice.builder:
        raise InvalidTokenizerFile(
            f"{folder} holds no tokenizer: it has no tokenizer.json, nor the "
            f"{' and '.join(choice.builder.files)} that {choice.name!r:.60} reads. Download "
            "either, or correct tokenizer_class in tokenizer_config.json"
        )
    raise InvalidTokenizerFile(
        f"{folder} holds no tokenizer: it has no tokenizer.json, vocab.txt, vocab.json with "
        "merges.txt, or SentencePiece model. Pass the folder that has one, or the file itself"
    )


def _assemble(
    filename: str, paths: list[str], choice: Choice, settings: Settings
) -> tuple[Document, Family]:
    family = choice.builder
    if filename in WORDPIECE_FILES:
        vocab, family = read_vocab_txt(paths[0]), family or families.BERT
        return assemble.wordpiece(vocab, family, settings, not choice.is_open), family
    if filename in BPE_FILES:
        vocab, merges = read_vocab_json(paths[0]), read_merges(paths[1])
        family = family or families.usual_bpe_family(vocab)
        return assemble.byte_level_bpe(vocab, merges, family, settings), family
    data = unzip(read_bytes(paths[0]), paths[0])
    if not is_sentencepiece(data):
        return parse_bytes(data, paths[0]), GENERIC  # It says what else the file is.
    from puretok.formats.folder.assemble_sentencepiece import sentencepiece_model

    if family is None and filename == "sentencepiece.bpe.model":
        settings.warn(
            f"no class is named, so the ids are those of {filename}. Models such as XLM-RoBERTa "
            "number its pieces differently: name yours as tokenizer_class in tokenizer_config.json"
        )
    return sentencepiece_model(data, paths[0], choice, settings), family or GENERIC
