"""The space that a pipeline puts before a text: `add_prefix_space`, and Llama's `legacy`."""

from __future__ import annotations

from puretok.common.checks import Json
from puretok.formats import component_json
from puretok.formats.component_json import steps_of
from puretok.formats.document import Document
from puretok.formats.folder.settings import Settings

SPACE = "▁"


def scheme_of(document: Document) -> str:
    """Which stretches of text between added tokens get the space: always, first or never."""
    pre_tokenizer = document.get("pre_tokenizer")
    if any(steps_of(document.get("normalizer"), "Prepend")) or any(
        step.get("add_prefix_space") for step in steps_of(pre_tokenizer, "ByteLevel")
    ):
        return "always"
    for step in steps_of(pre_tokenizer, "Metaspace"):
        older = "always" if step.get("add_prefix_space", True) else "never"
        return str(step.get("prepend_scheme", older))
    return "never"


def llama_scheme(settings: Settings, usual: str = "always") -> str:
    if not settings.get("add_prefix_space", bool, usual != "never"):
        return "never"
    return "always" if settings.get("legacy", bool, usual != "first") else "first"


def llama_stages(scheme: str) -> Json:
    """The stages of Llama's published files, for each scheme."""
    normalizers = [component_json.replace("String", " ", SPACE)]
    decoders = [
        component_json.replace("String", SPACE, " "),
        {"type": "ByteFallback"},
        {"type": "Fuse"},
    ]
    if scheme == "always":
        normalizers.insert(0, {"type": "Prepend", "prepend": SPACE})
    if scheme != "never":
        decoders.append({"type": "Strip", "content": " ", "start": 1, "stop": 0})
    is_first = scheme == "first"
    return {
        "normalizer": None if is_first else component_json.sequence("normalizers", normalizers),
        "pre_tokenizer": component_json.metaspace(SPACE, scheme, False) if is_first else None,
        "decoder": component_json.sequence("decoders", decoders),
    }
