"""Pieces of a format 1.0 document, for the readers that build one from another format."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from puretok import limits
from puretok.errors import InvalidTokenizerFile
from puretok.formats.tokenizer_json import Document

Part = dict[str, Any]

ROLES = ("bos", "eos", "pad", "unk", "cls", "sep", "mask")


def new_document(model: Part, **fields: Any) -> Document:
    return {
        "version": "1.0",
        "truncation": None,
        "padding": None,
        "added_tokens": [],
        "normalizer": None,
        "pre_tokenizer": None,
        "post_processor": None,
        "decoder": None,
        **fields,
        "model": model,
    }


def bpe(vocab: dict[str, int], merges: list[list[str]], **options: Any) -> Part:
    return {
        "type": "BPE",
        "dropout": None,
        "unk_token": None,
        "continuing_subword_prefix": None,
        "end_of_word_suffix": None,
        "fuse_unk": False,
        "byte_fallback": False,
        "ignore_merges": False,
        **options,
        "vocab": vocab,
        "merges": merges,
    }


def cuts(token: str, known: Mapping[str, object], name: str) -> Iterator[list[str]]:
    """Each way to write `token` as two known tokens, the longest left part first.

    SentencePiece and tiktoken join any neighbours whose text is a token, so all are merges.
    """
    if len(token) > limits.MAX_MERGED_TOKEN_LENGTH:
        raise InvalidTokenizerFile(
            f"{name}: the token that starts {token[:20]!r} is longer than the limit of "
            f"{limits.MAX_MERGED_TOKEN_LENGTH:,}. Check where the file came from"
        )
    for cut in range(len(token) - 1, 0, -1):
        if token[:cut] in known and token[cut:] in known:
            yield [token[:cut], token[cut:]]


def added_token(content: str, token_id: int, *, special: bool = True, **flags: bool) -> Part:
    return {
        "id": token_id,
        "content": content,
        "single_word": False,
        "lstrip": False,
        "rstrip": False,
        "normalized": not special,
        **flags,
        "special": special,
    }


def sequence(field: str, steps: Iterable[Part]) -> Part | None:
    """No step, the one step, or a Sequence that lists them under `field`."""
    steps = list(steps)
    return {"type": "Sequence", field: steps} if len(steps) > 1 else next(iter(steps), None)


def replace(kind: str, pattern: str, content: str) -> Part:
    return {"type": "Replace", "pattern": {kind: pattern}, "content": content}


def split(pattern: str, behavior: str = "Isolated", invert: bool = False) -> Part:
    return {"type": "Split", "pattern": {"Regex": pattern}, "behavior": behavior, "invert": invert}


def metaspace(replacement: str, prepend_scheme: str, split: bool) -> Part:
    return {
        "type": "Metaspace",
        "replacement": replacement,
        "prepend_scheme": prepend_scheme,
        "split": split,
    }


def byte_level(
    add_prefix_space: bool = False, use_regex: bool = True, trim_offsets: bool = True
) -> Part:
    return {
        "type": "ByteLevel",
        "add_prefix_space": add_prefix_space,
        "trim_offsets": trim_offsets,
        "use_regex": use_regex,
    }


# A piece of a template: "A", "B" or some tokens with their ids; then its type id.
TemplatePiece = tuple[str | Sequence[tuple[str, int]], int]


def template(single: Iterable[TemplatePiece], pair: Iterable[TemplatePiece]) -> Part:
    special_tokens: dict[str, Part] = {}

    def piece(content: str | Sequence[tuple[str, int]], type_id: int) -> Part:
        if isinstance(content, str):
            return {"Sequence": {"id": content, "type_id": type_id}}
        tokens, ids = [token for token, _ in content], [token_id for _, token_id in content]
        key = "".join(tokens)
        while (
            special_tokens.setdefault(key, {"id": key, "ids": ids, "tokens": tokens})["ids"] != ids
        ):
            key += "'"
        return {"SpecialToken": {"id": key, "type_id": type_id}}

    return {
        "type": "TemplateProcessing",
        "single": [piece(*item) for item in single],
        "pair": [piece(*item) for item in pair],
        "special_tokens": special_tokens,
    }
