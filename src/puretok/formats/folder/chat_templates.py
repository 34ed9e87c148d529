"""Finds a folder's chat templates."""

from __future__ import annotations

import os

from puretok.formats.folder.filenames import CHAT_TEMPLATE_FILE, CHAT_TEMPLATE_FOLDER, find_file
from puretok.formats.folder.settings import Settings
from puretok.formats.vocab_files import read_companion


def find_chat_template(folder: str | None, settings: Settings) -> str | dict[str, str] | None:
    """The one template, or several by name. Template files hide those in the settings."""
    templates = _read_files(folder) if folder and "chat_template" not in settings.unread else {}
    if templates:
        return templates["default"] if list(templates) == ["default"] else templates
    settings.unread.discard("chat_template")
    stated = settings.values.get("chat_template")
    if isinstance(stated, list):
        return {entry["name"]: entry["template"] for entry in stated}
    return stated


def _read_files(folder: str) -> dict[str, str]:
    paths = {"default": find_file(folder, CHAT_TEMPLATE_FILE)}
    more = os.path.join(folder, CHAT_TEMPLATE_FOLDER)
    for filename in sorted(os.listdir(more)) if os.path.isdir(more) else ():
        if filename.endswith(".jinja"):
            paths[filename.removesuffix(".jinja")] = os.path.join(more, filename)
    return {name: read_companion(path, may_be_empty=True) for name, path in paths.items() if path}
