"""Expresses format 2.0's `piece_normalizer` with the components of format 1.0.

It rewrites the spaces of each stretch of text between added tokens, after the normalizer and
before the pre-tokenizer. The few combinations that 1.0 cannot express are refused.
"""

from __future__ import annotations

from typing import Any

from puretok.common.checks import Json
from puretok.errors import InvalidTokenizerFile, UnsupportedComponent
from puretok.formats import component_json

_KEEPS_FIRST_CHARACTER = ("NFC", "NFD", "NFKC", "NFKD", "Lowercase", "Prepend", "ByteLevel")


def lower_piece_normalizer(
    piece_normalizer: Any,
    normalizers: list[Json],
    pre_tokenizers: list[Json],
    added_tokens: list[Json],
    where: str,
) -> tuple[list[Json], list[Json]]:
    """The normalizers and pre-tokenizers that do the work of all three."""
    kind = piece_normalizer.get("type") if isinstance(piece_normalizer, dict) else piece_normalizer
    if piece_normalizer == {"type": "PrefixSpace"}:
        return normalizers, [component_json.metaspace(" ", "always", split=False), *pre_tokenizers]
    if kind != "Metaspace" or not isinstance(piece_normalizer, dict):
        raise _unsupported(where, f"the type {kind!r:.40}")
    mark, prepend, any_whitespace = _metaspace_fields(piece_normalizer, where)

    # In 1.0, "first" means at offset 0 of the original text, so nothing may delete what is there.
    if prepend == "first" and (any_whitespace or not _keep_offset_zero(normalizers, mark)):
        if added_tokens:
            cause = "any_unicode" if any_whitespace else "a normalizer that can delete text"
            raise _unsupported(where, f'Metaspace with prepend "first" and {cause}')
        prepend = "always"  # Without added tokens, every piece is the first.

    word_split = {**component_json.split("", "MergedWithNext"), "pattern": {"String": mark}}
    splits_words = pre_tokenizers[:1] == [word_split]
    steps = [component_json.metaspace(mark, prepend, splits_words), *pre_tokenizers[splits_words:]]
    if not any_whitespace:
        return normalizers, steps
    if splits_words and prepend == "always":
        return normalizers, [{"type": "WhitespaceSplit"}, *steps]
    # A normalizer has to fold the whitespace, and it cannot see normalized added tokens.
    if any(token.get("normalized") for token in added_tokens):
        raise _unsupported(where, "Metaspace with any_unicode beside normalized added tokens")
    folding = [
        {"type": "Strip", "strip_left": True, "strip_right": True},
        component_json.replace("Regex", r"\s+", " "),
        component_json.replace("String", " " + mark, mark),
    ]
    return [*normalizers, *folding], steps


def _metaspace_fields(metaspace: Json, where: str) -> tuple[str, str, bool]:
    mark = metaspace.get("replacement")
    if not isinstance(mark, str) or len(mark) != 1:
        raise InvalidTokenizerFile(f"{where}.replacement must be one character. Correct it")
    choices = {
        "prepend": ("always", "first", "never"),
        "whitespace_match": ("only_space", "any_unicode"),
    }
    for field, known in choices.items():
        if metaspace.get(field) not in known:
            raise _unsupported(where, f"Metaspace with the {field} {metaspace.get(field)!r:.40}")
    return mark, metaspace["prepend"], metaspace["whitespace_match"] == "any_unicode"


def _keep_offset_zero(normalizers: list[Json], mark: str) -> bool:
    """Whether text that needs a prefix still starts at offset 0 once normalized."""

    def keeps(normalizer: Json) -> bool:
        kind = normalizer.get("type")
        if kind == "Strip":
            return not normalizer.get("strip_left")
        if kind == "Replace":  # Text that starts with a space or the mark needs no prefix.
            return normalizer.get("content") in (" ", mark)
        return kind == "Precompiled" or kind in _KEEPS_FIRST_CHARACTER

    return all(map(keeps, normalizers))


def _unsupported(where: str, feature: str) -> UnsupportedComponent:
    return UnsupportedComponent(
        f"{where} uses {feature}, which puretok cannot run exactly. "
        "Use the format 1.0 file that it was made from, if there is one"
    )
