"""Decides which of a repository's files a tokenizer needs. It makes no request itself."""

from __future__ import annotations

from collections.abc import Mapping

from puretok.formats.folder.filenames import SETTINGS_FILES, TOKENIZER_JSON, VOCABULARY_FILES
from puretok.hub.transport import NotFound

CHAT_TEMPLATE = "chat_template.jinja"
TEMPLATE_FOLDER = "additional_chat_templates"


def next_files(
    found: Mapping[str, bytes | None], base: str, *, whole: bool = False
) -> tuple[str, ...]:
    """The files to request next, in any order, or none once `found` is enough.

    `found` holds each answer so far: the content, or None for a file that is not there. `base` is
    the folder's address, for errors. A `tokenizer.json` is enough alone, unless `whole` asks for
    the settings and the chat template too.
    """

    def unasked(*names: str) -> tuple[str, ...]:
        return tuple(name for name in names if name not in found)

    if TOKENIZER_JSON not in found:
        return (TOKENIZER_JSON,)
    extras = (*SETTINGS_FILES, CHAT_TEMPLATE) if whole else ()
    if found[TOKENIZER_JSON] is not None:
        return unasked(*extras)
    if settings := unasked(*SETTINGS_FILES):
        return settings
    for names in VOCABULARY_FILES:
        if all(found.get(name, b"") is not None for name in names):
            return unasked(*names) or unasked(*extras)
    raise NotFound(
        f"cannot download {base}{TOKENIZER_JSON} (HTTP 404): it was not found, nor was a "
        "vocab.txt, vocab.json or SentencePiece model. Check the model's name and revision"
    )
