"""A pipeline in brief: each component's name and its main settings."""

from __future__ import annotations

import json
from typing import Any

from puretok.common.checks import Json
from puretok.component.base import Component, leaves
from puretok.display.glyphs import counted, shortened
from puretok.encoding.table import Table
from puretok.models import BPE
from puretok.pipeline.finishing import Finishing
from puretok.pipeline.parts import Parts

_LONGEST_SETTING = 60


def describe(stage: str, component: Component) -> Json:
    """Settings that are off, empty or bulky are left out."""
    settings = []
    if not (stage == "decoder" and component._type() == "ByteLevel"):  # Its settings do nothing.
        for setting in component._settings:
            value = vars(component)[setting.name]
            settings.append(_setting(setting.key, setting.save(value) if setting.save else value))
    if isinstance(component, BPE):
        settings.insert(0, counted(len(component._merges.products), "merge"))
    return {"stage": stage, "name": component._type(), "detail": ", ".join(filter(None, settings))}


def _setting(key: str, value: Any) -> str:
    if value is True:
        return key
    if isinstance(value, dict) and value.keys() <= {"String", "Regex"}:
        value = next(iter(value.values()), None)
    if isinstance(value, str) and value and key != "precompiled_charsmap":
        quoted = f'"{value}"' if value.isprintable() else json.dumps(value, ensure_ascii=False)
        return f"{key}={shortened(quoted, _LONGEST_SETTING)}"
    return f"{key}={value}" if type(value) in (int, float) else ""


def describe_post_processor(finishing: Finishing) -> Json:
    """Its detail is what it makes of a text: `[CLS] … [SEP]`."""
    text = Table.of_specials([0], ["…"], 0)
    frame = finishing.post_process([text], True).columns["tokens"]
    return {
        "stage": "post_processor",
        "name": " + ".join(step._type() for step in leaves(finishing.post_processor)),
        "detail": shortened(" ".join(frame), 200) if len(frame) > 1 else "adds no tokens",
    }


def describe_option(stage: str, settings: Json) -> Json:
    detail = ", ".join(filter(None, (_setting(*item) for item in settings.items())))
    return {"stage": stage, "name": "", "detail": detail}


def outline(parts: Parts) -> list[Json]:
    steps = [describe("normalizer", step) for step in leaves(parts.normalizer)]
    steps += [describe("pre_tokenizer", step) for step in leaves(parts.pre_tokenizer)]
    steps.append(describe("model", parts.model))
    if parts.truncation is not None:
        steps.append(describe_option("truncation", parts.truncation._asdict()))
    if parts.post_processor is not None:
        steps.append(describe_post_processor(Finishing(None, parts.post_processor, None)))
    if parts.padding is not None:
        steps.append(describe_option("padding", parts.padding._asdict()))
    return steps + [describe("decoder", step) for step in leaves(parts.decoder)]
