"""Builds a class's pipeline around `vocab.txt`, or `vocab.json` and `merges.txt`."""

from __future__ import annotations

from puretok.errors import InvalidTokenizerFile, UnsupportedComponent
from puretok.formats import component_json
from puretok.formats.document import Document, new_document
from puretok.formats.folder.families import Family
from puretok.formats.folder.letter_case import lower_cases
from puretok.formats.folder.settings import Settings
from puretok.text.byte_alphabet import SYMBOLS

_QWEN_PATTERN = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}"
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)
_CLIP_PATTERN = (
    r"<\|startoftext\|>|<\|endoftext\|>|'s|'t|'re|'ve|'m|'ll|'d|[\p{L}]+|[\p{N}]|[^\s\p{L}\p{N}]+"
)
_WORD_END = "</w>"


def wordpiece(
    vocab: dict[str, int], family: Family, settings: Settings, is_named: bool
) -> Document:
    if settings.config.get("never_split") or settings.config.get("do_basic_tokenize") is False:
        settings.warn(
            "never_split and do_basic_tokenize have no effect, as in transformers' fast tokenizers"
        )
    unk_token = _unk_token(family, settings)
    if unk_token not in vocab:
        raise InvalidTokenizerFile(
            f"{settings.name}: the unknown token {unk_token} is missing from vocab.txt. Check that "
            "the file is whole, or name another as unk_token in tokenizer_config.json"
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
        "handle_chinese_chars": settings.get("tokenize_chinese_chars", bool, True),
        "strip_accents": settings.optional("strip_accents", bool),
        "lowercase": lower_cases(vocab, settings, is_named),
    }
    return new_document(
        model,
        normalizer=normalizer,
        pre_tokenizer={"type": "BertPreTokenizer"},
        decoder={"type": "WordPiece", "prefix": "##", "cleanup": True},
    )


def byte_level_bpe(
    vocab: dict[str, int], merges: list[tuple[str, str]], family: Family, settings: Settings
) -> Document:
    characters = set("".join(map("".join, merges)))
    marks_word_ends = "Ġ" not in characters and any(b.endswith(_WORD_END) for _, b in merges)
    if (marks_word_ends and family.kind != "clip") or not characters.issubset(SYMBOLS):
        raise UnsupportedComponent(
            f"{settings.name}: vocab.json and merges.txt are not byte-level as GPT-2's are, and do "
            "not say how to split text. Use the model's tokenizer.json, or models.BPE.from_file "
            "with a pre-tokenizer of your choice"
        )
    if merges:  # An empty file has had its own warning.
        _warn_of_lost_merges(vocab, merges, settings)
    model = component_json.bpe(vocab, list(map(list, merges)))
    add_prefix_space = family.kind != "clip" and settings.get("add_prefix_space", bool, False)
    normalizers = [{"type": "NFC"}] if family.kind in ("qwen2", "neox", "clip") else []
    steps = [component_json.byte_level(add_prefix_space, use_regex=family.kind != "qwen2")]
    if family.kind == "qwen2":
        steps.insert(0, component_json.split(_QWEN_PATTERN))
    if family.kind == "clip":
        model |= {"end_of_word_suffix": _WORD_END, "unk_token": _unk_token(family, settings)}
        normalizers += [component_json.replace("Regex", r"\s+", " "), {"type": "Lowercase"}]
        steps.insert(0, component_json.split(_CLIP_PATTERN, "Removed", invert=True))
    return new_document(
        model,
        normalizer=component_json.sequence("normalizers", normalizers),
        pre_tokenizer=component_json.sequence("pretokenizers", steps),
        decoder=component_json.byte_level(),
    )


def _unk_token(family: Family, settings: Settings) -> str | None:
    stated = settings.roles().get("unk")
    return stated.content if stated else family.roles["unk"]


def _warn_of_lost_merges(
    vocab: dict[str, int], merges: list[tuple[str, str]], settings: Settings
) -> None:
    """A `merges.txt` cut at a line's end looks whole, but its last tokens are then never made."""
    made = set(map("".join, merges))
    unmade = [
        token
        for token in vocab
        if token not in made and 1 < len(token.removesuffix(_WORD_END)) < 64
    ]
    for token in unmade:
        # No merge makes an added token either, but that has no such halves, or has plain spaces.
        halves = ((token[:at], token[at:]) for at in range(1, len(token)))
        if " " not in token and any(left in vocab and right in vocab for left, right in halves):
            settings.warn(
                f"merges.txt may be truncated, as no merge makes the token {token!r} of "
                "vocab.json. If that is not meant, download it again"
            )
            return
