"""The real tokenizers that the site carries, downloaded at build time."""

import http.client
import shutil
from pathlib import Path
from typing import TypedDict

from dev.assets import hub_file

from .commands import say

LABELS = {
    "openai-community/gpt2": "GPT-2",
    "google-bert/bert-base-uncased": "BERT",
    "google-bert/bert-base-chinese": "Chinese BERT",
    "google-t5/t5-small": "T5",
    "HuggingFaceTB/SmolLM2-135M-Instruct": "SmolLM2",
}

# Every preset has these. config.json names the model's type where the settings name no class.
_FILES = ["tokenizer.json", "tokenizer_config.json", "config.json"]


class Preset(TypedDict):
    name: str
    label: str
    url: str
    size: int
    files: list[str]


def add_presets(site: Path) -> list[Preset]:
    """Copy in every preset that can be had, and say which cannot."""
    presets = []
    for name, label in LABELS.items():
        try:
            sources = [hub_file(name, filename) for filename in _FILES]
        except (OSError, http.client.HTTPException) as error:
            say(f"Leaving out {label}: {name} could not be downloaded ({error}).")
            continue
        urls = [f"tokenizers/{name}/{filename}" for filename in _FILES]
        (site / urls[0]).parent.mkdir(parents=True)
        for source, url in zip(sources, urls, strict=True):
            shutil.copyfile(source, site / url)
        size = sources[0].stat().st_size
        presets.append(Preset(name=name, label=label, url=urls[0], size=size, files=urls))
    if not presets:
        say("The hub is out of reach, so the page will offer only the bundled tokenizer.")
    return presets
