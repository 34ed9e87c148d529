"""Finds a folder's chat templates."""

from __future__ import annotations

import os

from puretok.formats.folder.filenames import CHAT_TEMPLATE_FILE, CHAT_TEMPLATE_FOLDER, find_file
from puretok.formats.folder.settings import Settings
from puretok.formats.vocab_files import read_companion

_KEY = "chat_template"


def find_chat_template(folder: str | None, settings: Settings) -> str | dict[str, str] | None:
    """The one template, or several by name. Template files hide those in the settings."""
    if folder and _KEY not in settings.overrides and (templates := _read_files(folder)):
        return templates["default"] if list(templates) == ["default"] else templates
    stated = settings.raw(_KEY)
    if stated is None or isinstance(stated, str):
        return stated
    if isinstance(stated, list) and all(isinstance(entry, dict) for entry in stated):
        stated = {str(entry.get("name")): entry.get("template") for entry in stated}
    if not isinstance(stated, dict) or not all(isinstance(text, str) for text in stated.values()):
        raise settings.invalid(_KEY, "text, or a list of objects with a name and a template")
    return stated


def _read_files(folder: str) -> dict[str, str]:
    paths = {"default": find_file(folder, CHAT_TEMPLATE_FILE)}
    more = os.path.join(folder, CHAT_TEMPLATE_FOLDER)
    for filename in sorted(os.listdir(more)) if os.path.isdir(more) else ():
        if filename.endswith(".jinja"):
            paths[filename.removesuffix(".jinja")] = os.path.join(more, filename)
    return {
        name: read_companion(path, may_be_empty=True).replace("\r\n", "\n")
        for name, path in paths.items()
        if path
    }
