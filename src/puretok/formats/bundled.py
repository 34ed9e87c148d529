"""The small byte-level BPE that ships with puretok. Its merges imply its vocabulary."""

from __future__ import annotations

from importlib.resources import files

from puretok.formats import component_json
from puretok.formats.document import Document, new_document
from puretok.text.byte_alphabet import SYMBOLS

_END_OF_TEXT = "<|endoftext|>"


def bundled_document() -> Document:
    lines = files("puretok").joinpath("default_merges.txt").read_text("utf-8").splitlines()
    merges = [line.split(" ") for line in lines]
    tokens = [_END_OF_TEXT, *sorted(SYMBOLS), *map("".join, merges)]
    return new_document(
        component_json.bpe({token: number for number, token in enumerate(tokens)}, merges),
        added_tokens=[component_json.added_token(_END_OF_TEXT, 0)],
        pre_tokenizer=component_json.byte_level(),
        decoder=component_json.byte_level(add_prefix_space=True),
    )
