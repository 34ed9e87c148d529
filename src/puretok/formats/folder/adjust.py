"""Lays a folder's settings over the pipeline of its `tokenizer.json`.

A setting in the files counts where `transformers` 4 and 5 both apply it. An override counts where
either does.
"""

from __future__ import annotations

from puretok.formats import component_json
from puretok.formats.component_json import steps_of
from puretok.formats.document import Document
from puretok.formats.folder.classes import Choice
from puretok.formats.folder.letter_case import warn_of_lowering
from puretok.formats.folder.post_processors import ends_of
from puretok.formats.folder.settings import Settings
from puretok.formats.folder.space_prefix import llama_scheme, llama_stages, scheme_of

_BERT_FIELDS = {
    "do_lower_case": "lowercase",
    "strip_accents": "strip_accents",
    "tokenize_chinese_chars": "handle_chinese_chars",
}
_ROBERTA_FIELDS = {"add_prefix_space": "add_prefix_space", "trim_offsets": "trim_offsets"}
_MISTRAL_TYPES = ("mistral", "mistral3", "ministral", "pixtral", "voxtral")
_MISTRAL_PATTERN = (
    r"[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]*[\p{Ll}\p{Lm}\p{Lo}\p{M}]+"
    r"|[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]+[\p{Ll}\p{Lm}\p{Lo}\p{M}]*"
    r"|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n/]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)


def adjust_pipeline(document: Document, choice: Choice, settings: Settings) -> None:
    imposed = choice.agreed.imposes

    def counts(key: str) -> bool:
        is_unopposed = choice.name is None and key in settings.values
        return key in imposed or key in settings.overrides or is_unopposed

    def set_fields(stage: str, kind: str, fields: dict[str, str]) -> None:
        step = document.get(stage)
        if isinstance(step, dict) and step.get("type") == kind:
            for key in filter(counts, fields):
                value = settings.get(key, bool, imposed.get(key))
                if value is not None or key == "strip_accents":
                    step[fields[key]] = value

    was_cased = not _lower_cases(document)
    set_fields("normalizer", "BertNormalizer", _BERT_FIELDS)
    if was_cased and _lower_cases(document) and settings.values.get("do_lower_case") is None:
        warn_of_lowering(settings)
    set_fields("pre_tokenizer", "ByteLevel", {"add_prefix_space": "add_prefix_space"})
    if choice.agreed.kind == "roberta" or choice.name is None:
        set_fields("post_processor", "RobertaProcessing", _ROBERTA_FIELDS)

    byte_levels = list(steps_of(document.get("pre_tokenizer"), "ByteLevel"))
    if "add_prefix_space" in settings.unread and choice.family.kind in ("gpt2", "neox", "qwen2"):
        for step in byte_levels:
            step["add_prefix_space"] = settings.get("add_prefix_space", bool, False)
    is_stated = counts("add_prefix_space") and settings.values.get("add_prefix_space") is not None
    if choice.older.kind == "llama" and not byte_levels and (is_stated or counts("legacy")):
        present = scheme_of(document)
        if (wanted := llama_scheme(settings, present)) != present:
            document |= llama_stages(wanted)
    if settings.model_config.get("model_type") in _MISTRAL_TYPES and byte_levels:
        splits = list(steps_of(document["pre_tokenizer"], "Split"))
        if len(splits) == 1 and settings.get("fix_mistral_regex", bool, False):
            splits[0] |= component_json.split(_MISTRAL_PATTERN)


def accept_idle_overrides(document: Document, settings: Settings) -> None:
    """Counts as honoured the overrides that ask for what the pipeline does already, and those
    that notebooks pass to every model although `transformers` does nothing with them."""
    settings.unread.discard("legacy")
    ends = ends_of(document.get("post_processor"))
    truths = {
        "add_bos_token": "bos" in ends,
        "add_eos_token": "eos" in ends,
        "add_prefix_space": scheme_of(document) != "never",
        "do_basic_tokenize": True,
        "do_lower_case": _lower_cases(document),
        "fix_mistral_regex": False,
    }
    settings.unread -= {
        key for key, truth in truths.items() if settings.values.get(key) in (truth, None)
    }
    pre_tokenizer = document.get("pre_tokenizer")
    if "add_prefix_space" in settings.unread and not any(steps_of(pre_tokenizer, "Metaspace")):
        settings.optional("add_prefix_space", bool)
        if "merges" in document["model"]:  # A WordPiece gives the same ids either way.
            settings.warn("add_prefix_space has no effect on this tokenizer, as in transformers")


def _lower_cases(document: Document) -> bool:
    normalizer = document.get("normalizer")
    return any(steps_of(normalizer, "Lowercase")) or any(
        step.get("lowercase") for step in steps_of(normalizer, "BertNormalizer")
    )
