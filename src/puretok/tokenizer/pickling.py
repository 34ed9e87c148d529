"""A tokenizer's pickled state: its JSON, and what JSON cannot say."""

from __future__ import annotations

import json
from typing import Any

from puretok.pipeline.added_tokens import AddedVocabulary
from puretok.pipeline.parts import Parts
from puretok.tokenizer import loading

_MAY_BE_CUSTOM = "normalizer", "pre_tokenizer", "decoder"
# Keeps a state apart from a file of the same text in the loader's cache: scores parse differently.
_MARK = "pickle:"


def state_of(parts: Parts) -> dict[str, Any]:
    stages = {name: getattr(parts, name) for name in _MAY_BE_CUSTOM}
    custom = {name: part for name, part in stages.items() if part and not part._is_repeatable()}
    left_out: dict[str, Any] = {**dict.fromkeys(custom), "added": AddedVocabulary()}
    document = parts._replace(**left_out).to_json()
    return {
        "json": json.dumps(document, ensure_ascii=False, separators=(",", ":")),
        # Loading JSON numbers the added tokens afresh, and a worker must agree with its parent.
        "added": parts.added.state(),
        "custom": custom,
    }


def parts_of(state: dict[str, Any]) -> Parts:
    """A pool sends the same tokenizer with every task, and only the first one is parsed."""
    text = state["json"]
    parts = loading.load_once(_MARK + text, "the pickle", lambda: json.loads(text))
    return parts._replace(added=AddedVocabulary.from_state(state["added"]), **state["custom"])
