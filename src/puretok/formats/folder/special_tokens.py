"""Applies a folder's settings to a document: added tokens, their roles and the template."""

from __future__ import annotations

from puretok.common.checks import Json
from puretok.errors import InvalidTokenizerFile
from puretok.formats import component_json
from puretok.formats.document import ROLES, Document
from puretok.formats.folder.families import Family
from puretok.formats.folder.settings import Settings, Token
from puretok.formats.token_ids import TokenTable

# Their mask stands for a word with the space before it, and their offsets leave such spaces out.
_ROBERTA_LIKE = ("roberta", "mpnet")


def apply_settings(
    document: Document, family: Family | None, settings: Settings, name: str, *, is_bare: bool
) -> Document:
    """A bare vocabulary also gets its family's special tokens and template. A `tokenizer.json`
    has its own."""
    table = TokenTable(document, name)
    model = document["model"]
    stated = settings.roles()
    saved = model.get("special_token_roles")
    usual = (family.roles if family else {}) | (saved if isinstance(saved, dict) else {})
    roles = {role: token for role, token in usual.items() if isinstance(token, str)}
    roles = {role: token for role, token in roles.items() if token in table.ids}
    roles |= {role: token.content if token else "" for role, token in stated.items()}
    roles = {role: roles[role] for role in ROLES if roles.get(role)}

    specials = [token for token in stated.values() if token] + settings.extra_special_tokens()
    if is_bare:
        specials += (Token(token, {}) for token in roles.values())
    takes_space = is_bare and family is not None and family.name in _ROBERTA_LIKE
    special_flags: dict[str, dict[str, bool]] = {}
    for token in specials:
        lstrip = takes_space and token.content == roles.get("mask")
        special_flags.setdefault(token.content, {"lstrip": lstrip, **token.flags, "special": True})
    for token in settings.numbered_tokens():
        flags = special_flags.get(token.content, {"special": False}) | token.flags
        table.add(token.content, token.id, **flags)
    for content, flags in special_flags.items():
        table.add(content, **flags)

    if is_bare and family:
        document["added_tokens"].sort(key=lambda token: token["id"])
        document["post_processor"] = _post_processor(family, roles, table.ids, settings, name)
    if roles or saved:
        model["special_token_roles"] = roles
    if length := settings.model_max_length():
        model["model_max_length"] = length
    return document


def _post_processor(
    family: Family, roles: dict[str, str], ids: dict[str, int], settings: Settings, name: str
) -> Json | None:
    def token(role: str) -> tuple[str, int]:
        if role not in roles:
            raise InvalidTokenizerFile(
                f"{name}: the template needs a {role} token, which is missing from the vocabulary. "
                f"Check that the files are whole, or name a {role}_token in tokenizer_config.json"
            )
        return roles[role], ids[roles[role]]

    def piece(word: str) -> component_json.TemplatePiece:
        content, _, type_id = word.partition(":")
        return content if content in ("A", "B") else [token(content)], int(type_id or 0)

    if family.name in _ROBERTA_LIKE:
        return {
            "type": "RobertaProcessing",
            "sep": list(token("sep")),
            "cls": list(token("cls")),
            "trim_offsets": settings.get("trim_offsets", bool, True),
            "add_prefix_space": settings.get("add_prefix_space", bool, False),
        }
    if family.name == "bert" and not roles.keys() & {"cls", "sep"}:
        return None  # A WordPiece vocabulary made for something other than BERT.
    single, pair = family.templates or _bos_and_eos_templates(family, settings)
    if single == "A":
        return None
    return component_json.template(map(piece, single.split()), map(piece, pair.split()))


def _bos_and_eos_templates(family: Family, settings: Settings) -> tuple[str, str]:
    words = ["A"]
    if settings.get("add_bos_token", bool, family.name in ("llama", "gemma")):
        words.insert(0, "bos")
    if settings.get("add_eos_token", bool, False):
        words.append("eos")
    second = [f"{'B' if word == 'A' else word}:1" for word in words]
    return " ".join(words), " ".join(words + second)
