"""The JSON of single components, for the readers that build a document from another format."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from puretok.common.checks import Json


def bpe(vocab: dict[str, int], merges: list[list[str]], **options: Any) -> Json:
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


def added_token(content: str, token_id: int, *, special: bool = True, **flags: bool) -> Json:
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


def sequence(field: str, steps: Iterable[Json]) -> Json | None:
    """No step, the one step, or a Sequence that lists them under `field`."""
    steps = list(steps)
    return {"type": "Sequence", field: steps} if len(steps) > 1 else next(iter(steps), None)


def steps_of(component: Any, kind: str) -> Iterator[Json]:
    """The steps of one type in a component that may be a Sequence, absent or damaged."""
    pending = [component]
    while pending:
        step = pending.pop()
        if isinstance(step, dict) and step.get("type") == "Sequence":
            pending += (each for held in step.values() if isinstance(held, list) for each in held)
        elif isinstance(step, dict) and step.get("type") == kind:
            yield step


def replace(kind: str, pattern: str, content: str) -> Json:
    return {"type": "Replace", "pattern": {kind: pattern}, "content": content}


def split(pattern: str, behavior: str = "Isolated", invert: bool = False) -> Json:
    return {"type": "Split", "pattern": {"Regex": pattern}, "behavior": behavior, "invert": invert}


def metaspace(replacement: str, prepend_scheme: str, split: bool) -> Json:
    return {
        "type": "Metaspace",
        "replacement": replacement,
        "prepend_scheme": prepend_scheme,
        "split": split,
    }


def byte_level(
    add_prefix_space: bool = False, use_regex: bool = True, trim_offsets: bool = True
) -> Json:
    return {
        "type": "ByteLevel",
        "add_prefix_space": add_prefix_space,
        "trim_offsets": trim_offsets,
        "use_regex": use_regex,
    }


# A piece of a template: "A", "B" or some tokens with their ids; then its type id.
TemplatePiece = tuple[str | Sequence[tuple[str, int]], int]


def template(single: Iterable[TemplatePiece], pair: Iterable[TemplatePiece]) -> Json:
    special_tokens: dict[str, Json] = {}

    def piece(content: str | Sequence[tuple[str, int]], type_id: int) -> Json:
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
