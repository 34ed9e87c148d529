"""Builds the pipeline around a vocabulary that came without one."""

from __future__ import annotations

import warnings

from puretok.common import limits
from puretok.common.checks import Json
from puretok.errors import InvalidTokenizerFile, UnsupportedComponent
from puretok.formats import component_json, sentencepiece
from puretok.formats import sentencepiece_proto as proto
from puretok.formats.document import Document, new_document
from puretok.formats.folder.families import Family
from puretok.formats.folder.settings import Settings
from puretok.formats.sentencepiece_proto import Piece
from puretok.text.byte_alphabet import SYMBOLS

_QWEN_PATTERN = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}"
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)
_BERT_SWITCHES = {
    "do_lower_case": "lowercase",
    "strip_accents": "strip_accents",
    "tokenize_chinese_chars": "handle_chinese_chars",
}


def wordpiece(vocab: dict[str, int], family: Family, settings: Settings, name: str) -> Document:
    if not settings.get("do_basic_tokenize", bool, True):
        raise _unsupported(name, "do_basic_tokenize=false")
    if settings.get("never_split", list, []):
        raise _unsupported(name, "never_split")
    stated = settings.roles().get("unk")
    unk_token = stated.content if stated else family.roles["unk"]
    if unk_token not in vocab:
        raise InvalidTokenizerFile(
            f"{name}: the unknown token {unk_token} is missing from vocab.txt. Check that the "
            "file is whole, or name another as unk_token in tokenizer_config.json"
        )
    model = {
        "type": "WordPiece",
        "unk_token": unk_token,
        "continuing_subword_prefix": "##",
        "max_input_chars_per_word": 100,
        "vocab": vocab,
    }
    normalizer = {
        "type": "BertNormalizer",
        "clean_text": True,
        "handle_chinese_chars": True,
        "strip_accents": None,
        "lowercase": not any(map(_is_capitalized_word, vocab)),
    }
    return new_document(
        model,
        normalizer=normalizer | bert_switches(settings),
        pre_tokenizer={"type": "BertPreTokenizer"},
        decoder={"type": "WordPiece", "prefix": "##", "cleanup": True},
    )


def _is_capitalized_word(token: str) -> bool:
    """Lower-casing would put such a token out of reach, so its vocabulary must be a cased one."""
    return token != token.lower() and token.removeprefix("##").isalpha()


def bert_switches(settings: Settings) -> Json:
    """The fields of a BertNormalizer that the settings state."""
    stated = {field: settings.optional(key, bool) for key, field in _BERT_SWITCHES.items()}
    return {field: value for field, value in stated.items() if value is not None}


def byte_level_bpe(
    vocab: dict[str, int],
    merges: list[tuple[str, str]],
    family: Family,
    settings: Settings,
    name: str,
) -> Document:
    characters = set("".join(map("".join, merges)))
    marks_word_ends = "Ġ" not in characters and any(right.endswith("</w>") for _, right in merges)
    if marks_word_ends or not characters.issubset(SYMBOLS):
        raise UnsupportedComponent(
            f"{name}: vocab.json and merges.txt are not byte-level as GPT-2's are, and do not say "
            "how to split text. Use the model's tokenizer.json, or models.BPE.from_file with a "
            "pre-tokenizer of your choice"
        )
    if settings.get("do_lower_case", bool, False) and family.name != "roberta":
        raise _unsupported(name, "do_lower_case with a byte-level vocabulary")
    if merges:  # An empty file has had its own warning.
        _warn_of_lost_merges(vocab, merges, name)
    add_prefix_space = settings.get("add_prefix_space", bool, False)
    document = new_document(
        component_json.bpe(vocab, list(map(list, merges))),
        pre_tokenizer=component_json.byte_level(add_prefix_space),
        decoder=component_json.byte_level(),
    )
    if family.name == "qwen2":
        steps = [
            component_json.split(_QWEN_PATTERN),
            component_json.byte_level(add_prefix_space, use_regex=False),
        ]
        document["normalizer"] = {"type": "NFC"}
        document["pre_tokenizer"] = component_json.sequence("pretokenizers", steps)
    return document


def _warn_of_lost_merges(vocab: dict[str, int], merges: list[tuple[str, str]], name: str) -> None:
    """A `merges.txt` cut at a line's end looks whole, but its last tokens are then never made."""
    made = set(map("".join, merges))
    unmade = [token for token in vocab if 1 < len(token) < 64 and token not in made]
    for token in unmade:
        # No merge makes an added token either, but that has no such halves, or has plain spaces.
        halves = ((token[:at], token[at:]) for at in range(1, len(token)))
        if " " not in token and any(left in vocab and right in vocab for left, right in halves):
            warnings.warn(
                f"{name}: merges.txt may be truncated, as no merge makes the token {token!r} of "
                "vocab.json. If that is not meant, download it again",
                stacklevel=3,
            )
            return


def sentencepiece_model(data: bytes, family: Family, settings: Settings, name: str) -> Document:
    model = proto.decode_model(data, name)
    first_steps: list[Json] = []
    if family.name == "albert":
        first_steps += (component_json.replace("String", quotes, '"') for quotes in ("``", "''"))
        if not settings.get("keep_accents", bool, False):
            first_steps += [{"type": "NFKD"}, {"type": "StripAccents"}]
    if settings.get("do_lower_case", bool, family.name == "albert"):
        first_steps.append({"type": "Lowercase"})
    if family.name == "xlmroberta":
        model = model._replace(pieces=_in_fairseq_order(model.pieces))
    if family.name == "t5":
        model = model._replace(pieces=model.pieces + _t5_sentinels(model.pieces, settings, name))
    if not settings.get("add_prefix_space", bool, True):
        model = model._replace(add_dummy_prefix=False)
    prefix_once = not settings.get("legacy", bool, True)
    return sentencepiece.to_document(model, name, first_steps, prefix_once)


def _in_fairseq_order(pieces: list[Piece]) -> list[Piece]:
    """XLM-R's ids are fairseq's: four special tokens, the other pieces, then the mask."""
    start, pad, end, mask = (
        Piece(text, 0.0, proto.CONTROL) for text in ("<s>", "<pad>", "</s>", "<mask>")
    )
    return [start, pad, end, Piece("<unk>", 0.0, proto.UNKNOWN), *pieces[3:], mask]


def _t5_sentinels(pieces: list[Piece], settings: Settings, name: str) -> list[Piece]:
    count = settings.get("extra_ids", int, 100)
    if not 0 <= count <= limits.MAX_SENTINEL_TOKENS:
        raise InvalidTokenizerFile(
            f"{name}: extra_ids must be from 0 to {limits.MAX_SENTINEL_TOKENS:,}, not {count}. "
            "Correct it in tokenizer_config.json"
        )
    known = {piece.text for piece in pieces}
    texts = (f"<extra_id_{number}>" for number in reversed(range(count)))
    return [Piece(text, 0.0, proto.CONTROL) for text in texts if text not in known]


def _unsupported(name: str, setting: str) -> UnsupportedComponent:
    return UnsupportedComponent(
        f"{name}: tokenizer_config.json sets {setting}, which puretok cannot honour. "
        "Use the model's tokenizer.json, or remove the setting"
    )
