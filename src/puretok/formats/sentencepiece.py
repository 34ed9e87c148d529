"""Turns a SentencePiece model (Unigram, BPE or character) into a document with the same ids."""

from __future__ import annotations

import binascii
import unicodedata
from collections.abc import Sequence

from puretok.common.checks import Json
from puretok.errors import UnsupportedComponent
from puretok.formats import component_json
from puretok.formats import sentencepiece_proto as proto
from puretok.formats.document import Document, cuts, new_document
from puretok.formats.sentencepiece_proto import Model, Piece
from puretok.formats.tokenizer_json import storable

_SPACE = "▁"
# Unicode sets these aside for a program's own use, so no text should hold them.
_PLACEHOLDERS = [chr(code) for code in range(0xFDD0, 0xFDF0)]
# Far below any path through real pieces, so that text such as "<0x41>" stays text.
_UNREACHABLE_SCORE = -10_000.0


def parse_sentencepiece(data: bytes, name: str) -> Document:
    return to_document(proto.decode_model(data, name), name)


def to_document(
    model: Model, name: str, first_steps: Sequence[Json] = (), prefix_once: bool = False
) -> Document:
    """`first_steps` normalize ahead of the model's rules. `prefix_once` leaves the dummy prefix
    off the text that follows an added token."""
    _refuse_unsupported(model, name)
    prefix_once &= model.add_dummy_prefix
    symbols = [piece.text for piece in model.pieces if piece.kind == proto.USER_DEFINED]
    symbols.sort(key=len, reverse=True)
    is_unigram = model.algorithm == proto.UNIGRAM
    document = new_document(
        _unigram(model) if is_unigram else _bpe(model, name),
        added_tokens=[
            component_json.added_token(piece.text, token_id)
            for token_id, piece in enumerate(model.pieces)
            if piece.kind in (proto.CONTROL, proto.UNKNOWN)
        ],
        normalizer=component_json.sequence(
            "normalizers",
            [*first_steps, *_rules(model, symbols, name), *_whitespace(model, prefix_once)],
        ),
        decoder=_decoder(model),
    )
    # A Unigram score, or taking part in no merge, is enough to keep the other symbols whole.
    long_symbols = [] if is_unigram else [symbol for symbol in symbols if len(symbol) > 1]
    isolating = _keep_whole(document, model, long_symbols)
    split_words = not isolating and _pieces_stay_inside_words(model)
    spaces = component_json.metaspace(_SPACE, "first" if prefix_once else "never", split_words)
    document["pre_tokenizer"] = component_json.sequence("pretokenizers", [spaces, *isolating])
    controls = {piece.text for piece in model.pieces if piece.kind == proto.CONTROL}
    roles = {role: token for role, token in model.roles.items() if token in controls}
    document["model"]["special_token_roles"] = roles | {"unk": model.pieces[_unk_id(model)].text}
    return document


def _refuse_unsupported(model: Model, name: str) -> None:
    features = {
        "model_type=word": model.algorithm == proto.WORD,
        f"model type {model.algorithm}": not proto.UNIGRAM <= model.algorithm <= proto.CHARACTER,
        "treat_whitespace_as_suffix": model.whitespace_as_suffix,
        "escape_whitespaces=false": not model.escape_whitespace,
        "denormalization rules": model.has_denormalizer,
    }
    for feature, is_used in features.items():
        if is_used:
            raise _unsupported(name, feature)


def _unsupported(name: str, feature: str) -> UnsupportedComponent:
    return UnsupportedComponent(
        f"{name} is a SentencePiece model with {feature}, which puretok cannot run exactly. "
        "Use the model's tokenizer.json if it has one"
    )


def _unk_id(model: Model) -> int:
    return next(index for index, piece in enumerate(model.pieces) if piece.kind == proto.UNKNOWN)


def _unigram(model: Model) -> Json:
    def score(piece: Piece) -> float:
        if piece.kind == proto.USER_DEFINED:  # SentencePiece's bonus, above any real score.
            return 0.1 * (len(piece.text.encode()) - 1)
        return _UNREACHABLE_SCORE if piece.kind in (proto.BYTE, proto.UNUSED) else piece.score

    return {
        "type": "Unigram",
        "unk_id": _unk_id(model),
        "vocab": [[piece.text, storable(score(piece))] for piece in model.pieces],
        "byte_fallback": model.byte_fallback,
    }


def _bpe(model: Model, name: str) -> Json:
    scores = {piece.text: piece.score for piece in model.pieces if piece.kind == proto.NORMAL}
    merges = []
    if model.algorithm == proto.BPE:
        merges = [cut for token in scores for cut in cuts(token, scores, name)]
        # Of equal scores SentencePiece merges the leftmost, which keeps growing the same token.
        merges.sort(key=lambda cut: (-scores[cut[0] + cut[1]], -len(cut[0])))
        for piece in model.pieces:
            if piece.kind == proto.UNUSED and any(cuts(piece.text, scores, name)):
                raise _unsupported(name, f"merges through the unused piece {piece.text!r}")
    return component_json.bpe(
        {piece.text: token_id for token_id, piece in enumerate(model.pieces)},
        merges,
        unk_token=model.pieces[_unk_id(model)].text,
        fuse_unk=True,
        byte_fallback=model.byte_fallback,
    )


def _keep_whole(document: Document, model: Model, symbols: list[str]) -> list[Json]:
    """Keeps user-defined symbols away from BPE. Returns the pre-tokenizers that this takes."""
    if not symbols:
        return []
    if not model.add_dummy_prefix and not model.remove_extra_whitespace:
        vocab, added = document["model"]["vocab"], document["added_tokens"]
        added += (
            component_json.added_token(symbol, vocab[symbol], special=False) for symbol in symbols
        )
        added.sort(key=lambda token: token["id"])
        return []
    # Added tokens will not do here: the text after each one would get a prefix of its own.
    document["model"]["ignore_merges"] = True
    return [component_json.split("|".join(map(_escaped, symbols)))]


def _escaped(text: str) -> str:
    return "".join("\\" + c if c in "\\^$.|?*+()[]{}" else c for c in text)


def _pieces_stay_inside_words(model: Model) -> bool:
    """Whether cutting before each space changes nothing. The words can then be cached."""
    texts = [piece.text for piece in model.pieces]
    return _SPACE in texts and all(text.rfind(_SPACE) <= 0 for text in texts)


def _rules(model: Model, symbols: list[str], name: str) -> list[Json]:
    if not model.charsmap:
        return []
    # The rules leave user-defined symbols alone, so those they might change are hidden meanwhile.
    fragile = [symbol for symbol in symbols if not _survives_rules(symbol, model.rule_name)]
    if len(fragile) > len(_PLACEHOLDERS):
        raise _unsupported(name, f"{len(fragile)} user-defined symbols that its rules may change")
    hidden = list(zip(fragile, _PLACEHOLDERS, strict=False))
    charsmap = binascii.b2a_base64(model.charsmap, newline=False).decode()
    return [
        *(component_json.replace("String", symbol, placeholder) for symbol, placeholder in hidden),
        {"type": "Precompiled", "precompiled_charsmap": charsmap},
        *(component_json.replace("String", placeholder, symbol) for symbol, placeholder in hidden),
    ]


def _survives_rules(symbol: str, rule_name: str) -> bool:
    if rule_name not in ("nfkc", "nmt_nfkc", "nfkc_cf", "nmt_nfkc_cf"):
        return False
    if rule_name.endswith("_cf") and symbol != symbol.casefold():
        return False
    is_plain = symbol.isprintable() and "\ufffd" not in symbol
    return is_plain and unicodedata.is_normalized("NFKC", symbol)


def _whitespace(model: Model, prefix_once: bool) -> list[Json]:
    steps = []
    if model.remove_extra_whitespace:
        # A prefix that goes by position needs the first space to stay, and takes it for its own.
        leading = "" if prefix_once else r"\A +|"
        steps.append(component_json.replace("Regex", rf"{leading}[ {_SPACE}]+\z|(?<= ) +", ""))
    if model.add_dummy_prefix and not prefix_once:
        steps.append({"type": "Prepend", "prepend": _SPACE})
    return [*steps, component_json.replace("String", " ", _SPACE)]


def _decoder(model: Model) -> Json | None:
    steps = [component_json.replace("String", _SPACE, " ")]
    if model.byte_fallback:
        steps.append({"type": "ByteFallback"})
    steps.append({"type": "Fuse"})
    if model.remove_extra_whitespace:
        steps.append(component_json.replace("Regex", r"\A +", ""))
    elif model.add_dummy_prefix:
        steps.append({"type": "Strip", "content": " ", "start": 1, "stop": 0})
    return component_json.sequence("decoders", steps)
