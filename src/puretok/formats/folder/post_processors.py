"""The tokens that a folder's class and settings put around a text."""

from __future__ import annotations

from puretok.common.checks import Json
from puretok.errors import InvalidTokenizerFile
from puretok.formats import component_json
from puretok.formats.component_json import steps_of
from puretok.formats.document import ROLES, Document
from puretok.formats.folder.families import Family
from puretok.formats.folder.settings import Settings
from puretok.formats.folder.special_tokens import SpecialTokens

_END_SETTINGS = {"bos": "add_bos_token", "eos": "add_eos_token"}
_WHISPER_SETTINGS = ("language", "task", "predict_timestamps")


def build_post_processor(family: Family, tokens: SpecialTokens, settings: Settings) -> Json | None:
    """The class's own post-processor."""
    if family.templates is None:
        usual = {"bos": family.kind in ("llama", "gemma"), "eos": False}
        ends = {role for role, key in _END_SETTINGS.items() if settings.get(key, bool, usual[role])}
        return _template_of_ends(ends & tokens.roles.keys(), tokens, settings)
    single, pair = family.templates
    if family.kind in ("roberta", "mpnet", "clip"):
        first, _, last = single.split()
        is_roberta = family.kind == "roberta"
        return {
            "type": "RobertaProcessing",
            "sep": list(_token(last, tokens, settings)),
            "cls": list(_token(first, tokens, settings)),
            "trim_offsets": settings.get("trim_offsets", bool, True)
            if is_roberta
            else family.kind == "mpnet",
            "add_prefix_space": is_roberta and settings.get("add_prefix_space", bool, False),
        }
    if family.kind == "bert" and not tokens.roles.keys() & {"cls", "sep"}:
        return None  # A WordPiece vocabulary made for something other than BERT.
    if family.kind == "whisper":
        prompt = " ".join(_whisper_prompt(tokens, settings))
        single, pair = f"{prompt} {single}", f"{prompt} {pair}"
    if family.kind == "translation":
        if family.name == "Nllb" and settings.get("legacy_behaviour", bool, False):
            single, pair = "A eos lang", "A B eos lang"
        language = settings.get("src_lang", str, "eng_Latn" if family.name == "Nllb" else "en_XX")
        if language not in tokens.ids:
            raise settings.invalid("src_lang", "a language code in the vocabulary", language)
        tokens = tokens._replace(roles=tokens.roles | {"lang": language})
    return _template(single, pair, tokens, settings)


def adjust_post_processor(
    document: Document, family: Family, tokens: SpecialTokens, settings: Settings
) -> None:
    """Replaces a `tokenizer.json`'s post-processor where both versions do, or an override asks."""
    asks_for_prompt = family.kind == "whisper" and settings.overrides.keys() & _WHISPER_SETTINGS
    if family.kind == "translation" or asks_for_prompt:
        document["post_processor"] = build_post_processor(family, tokens, settings)
    if family.templates:
        return
    if family.kind == "neox" and not any(map(settings.values.get, _END_SETTINGS.values())):
        document["post_processor"] = None  # Its offsets then keep the space before a word.
    asked = {role: key for role, key in _END_SETTINGS.items() if key in settings.overrides}
    present = ends_of(document.get("post_processor"))
    ends = set(present)
    for role, key in asked.items():
        if not settings.get(key, bool, role in ends):
            ends.discard(role)
        elif role in tokens.roles:
            ends.add(role)
    if ends != present:
        document["post_processor"] = _template_of_ends(ends, tokens, settings)


def ends_of(processor: Json | None) -> set[str]:
    """At which ends of a text a post-processor puts a token."""
    if any(any(steps_of(processor, kind)) for kind in ("BertProcessing", "RobertaProcessing")):
        return set(_END_SETTINGS)
    return {
        role
        for step in steps_of(processor, "TemplateProcessing")
        if isinstance(pieces := step.get("single"), list) and pieces
        for role, piece in (("bos", pieces[0]), ("eos", pieces[-1]))
        if isinstance(piece, dict) and "SpecialToken" in piece
    }


def _template_of_ends(ends: set[str], tokens: SpecialTokens, settings: Settings) -> Json | None:
    if not ends:
        return None
    words = [word for word in ("bos", "A", "eos") if word in ends or word == "A"]
    second = [f"{'B' if word == 'A' else word}:1" for word in words]
    return _template(" ".join(words), " ".join(words + second), tokens, settings)


def _whisper_prompt(tokens: SpecialTokens, settings: Settings) -> list[str]:
    from puretok.formats.folder.whisper_languages import CODES

    words = ["startoftranscript"]
    if language := settings.optional("language", str):
        code = CODES.get(language.lower(), language.lower())
        if code not in CODES.values() or f"<|{code}|>" not in tokens.ids:
            raise settings.invalid("language", "one that this Whisper knows, as 'French' or 'fr'")
        words.append(code)
    if task := settings.optional("task", str):
        if task not in ("transcribe", "translate"):
            raise settings.invalid("task", "'transcribe' or 'translate'")
        words.append(task)
    if not settings.get("predict_timestamps", bool, False):
        words.append("notimestamps")
    return [f"<|{word}|>" for word in words]


def _template(single: str, pair: str, tokens: SpecialTokens, settings: Settings) -> Json:
    def piece(word: str) -> component_json.TemplatePiece:
        content, _, type_id = word.partition(":")
        is_text = content in ("A", "B")
        return content if is_text else [_token(content, tokens, settings)], int(type_id or 0)

    return component_json.template(map(piece, single.split()), map(piece, pair.split()))


def _token(word: str, tokens: SpecialTokens, settings: Settings) -> tuple[str, int]:
    """The token and id for a role, or for a token's own text."""
    text = tokens.roles.get(word, None if word in ROLES else word)
    if text is None or text not in tokens.ids:
        advice = f", or name a {word}_token in tokenizer_config.json" if word in ROLES else ""
        raise InvalidTokenizerFile(
            f"{settings.name}: the template needs a {word} token, which is missing from the "
            f"vocabulary. Check that the files are whole{advice}"
        )
    return text, tokens.ids[text]
