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


class Preset(TypedDict):
    name: str
    label: str
    url: str
    size: int


def add_presets(site: Path) -> list[Preset]:
    """Copy in every preset that can be had, and say which cannot."""
    presets = []
    for name, label in LABELS.items():
        try:
            source = hub_file(name)
        except (OSError, http.client.HTTPException) as error:
            say(f"Leaving out {label}: {name} could not be downloaded ({error}).")
            continue
        url = f"tokenizers/{name}/tokenizer.json"
        (site / url).parent.mkdir(parents=True)
        shutil.copyfile(source, site / url)
        presets.append(Preset(name=name, label=label, url=url, size=source.stat().st_size))
    if not presets:
        say("The hub is out of reach, so the page will offer only the bundled tokenizer.")
    return presets
