"""Decides which of a repository's files a tokenizer needs. It makes no request itself."""

from __future__ import annotations

from collections.abc import Mapping

from puretok.common.checks import Json
from puretok.formats.folder.filenames import (
    CHAT_TEMPLATE_FILE,
    CLASS_FILES,
    SETTINGS_FILES,
    TOKENIZER_JSON,
)
from puretok.hub.transport import NotFound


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
    extras = (*SETTINGS_FILES, CHAT_TEMPLATE_FILE) if whole else ()
    if found[TOKENIZER_JSON] is not None:
        return unasked(*extras)
    if settings := unasked(*SETTINGS_FILES):
        return settings
    from puretok.formats.folder.classes import refuse_class, vocabulary_files

    tokenizer_config, model_config = (_parsed(found[name], base + name) for name in CLASS_FILES)
    for names in vocabulary_files(tokenizer_config, model_config):
        if all(found.get(name, b"") is not None for name in names):
            return unasked(*names) or unasked(*extras)
    refuse_class(tokenizer_config, model_config, base)
    raise NotFound(
        f"cannot download {base}{TOKENIZER_JSON} (HTTP 404): it was not found, nor was a "
        "vocab.txt, vocab.json or SentencePiece model. Check the model's name and revision"
    )


def _parsed(content: bytes | None, name: str) -> Json:
    from puretok.formats.json_text import parse_json
    from puretok.formats.mistakes import decode_tokenizer_text

    settings = content and parse_json(decode_tokenizer_text(content, name), name, lenient=True)
    return settings if isinstance(settings, dict) else {}
