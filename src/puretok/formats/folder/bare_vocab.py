"""A `vocab.txt` on its own, read as a BERT folder that has no settings."""

from __future__ import annotations

from puretok.formats.document import Document
from puretok.formats.folder import assemble, families
from puretok.formats.folder.settings import Settings
from puretok.formats.folder.special_tokens import apply_settings
from puretok.formats.vocab_files import parse_vocab_txt


def parse_bare_vocab(text: str, name: str) -> Document:
    """BERT's pipeline around the text of a `vocab.txt`."""
    settings = Settings()
    document = assemble.wordpiece(parse_vocab_txt(text, name), families.BERT, settings, name)
    return apply_settings(document, families.BERT, settings, name, is_bare=True)
