"""The settings that `transformers` saves beside a vocabulary, in up to four JSON files."""

from __future__ import annotations

import os
from typing import Any, NamedTuple, TypeVar

from puretok.common.checks import Json
from puretok.errors import InvalidTokenizerFile
from puretok.formats.document import ROLES
from puretok.formats.folder.filenames import SETTINGS_FILES, find_file
from puretok.formats.json_text import parse_json
from puretok.formats.vocab_files import read_companion

_Value = TypeVar("_Value")
_FLAGS = ("single_word", "lstrip", "rstrip", "normalized", "special")
_TYPE_NAMES = {bool: "true or false", int: "a whole number", str: "a string", dict: "an object"}
# transformers writes 10**30 to mean that there is no limit.
_NO_LENGTH_LIMIT = 2**31


class Token(NamedTuple):
    content: str
    flags: dict[str, bool]
    id: int | None = None


class Settings:
    """Without a folder, or without those files, every setting is absent."""

    def __init__(self, folder: str | None = None, overrides: Json | None = None) -> None:
        self._folder = folder or ""
        config, token_map, self._added, self._model_config = (
            _read(folder, filename) for filename in SETTINGS_FILES
        )
        # The map is the older home of the special tokens, and wins until the newer one appears.
        is_recent = "added_tokens_decoder" in config
        self._values = token_map | config if is_recent else config | token_map
        self._from_map = {key for key in token_map if not is_recent or key not in config}
        self._values |= overrides or {}
        self.values = self._values
        self.unread = set(overrides or ()) - {f"{role}_token" for role in ROLES}
        self.unread -= {"model_max_length", "additional_special_tokens", "extra_special_tokens"}

    def get(self, key: str, kind: type[_Value], default: _Value) -> _Value:
        value = self.optional(key, kind)
        return default if value is None else value

    def optional(self, key: str, kind: type[_Value]) -> _Value | None:
        self.unread.discard(key)
        value = self._values.get(key)
        if value is not None and type(value) is not kind:
            raise self._damaged(key, _TYPE_NAMES.get(kind, "a list"), value)
        return value

    def tokenizer_class(self) -> str | None:
        """The class that the files name, else the kind of model, else None."""
        model = self._model_config
        names = (
            self.optional("tokenizer_class", str),
            *map(model.get, ("tokenizer_class", "model_type")),
        )
        return next((name for name in names if name and isinstance(name, str)), None)

    def model_max_length(self) -> int | None:
        key = "model_max_length" if "model_max_length" in self._values else "max_len"
        length = self._values.get(key)
        if length is not None and type(length) not in (int, float):
            raise self._damaged(key, "a number", length)
        return int(length) if length is not None and 1 <= length < _NO_LENGTH_LIMIT else None

    def roles(self) -> dict[str, Token | None]:
        """The stated roles. None says that the tokenizer has no such token."""
        keys = {role: f"{role}_token" for role in ROLES if f"{role}_token" in self._values}
        return {
            role: self._token(self._values[key], key)
            if self._values[key] not in (None, "")
            else None
            for role, key in keys.items()
        }

    def extra_special_tokens(self) -> list[Token]:
        tokens: list[Token] = []
        for key in ("additional_special_tokens", "extra_special_tokens"):
            named = self._values.get(key)
            entries = named.values() if isinstance(named, dict) else self.get(key, list, [])
            tokens += (self._token(entry, key) for entry in entries)
        return tokens

    def numbered_tokens(self) -> list[Token]:
        """The added tokens whose ids are stated, in order of id."""
        key = "added_tokens_decoder"
        tokens = []
        for digits, entry in self.get(key, dict, {}).items():
            if not digits.isdecimal() or len(digits) > 20:
                raise self._damaged(key, "an object from id to token", digits)
            tokens.append(self._token(entry, key)._replace(id=int(digits)))
        for content, token_id in self._added.items():
            if type(token_id) is not int:
                raise InvalidTokenizerFile(
                    f"{os.path.join(self._folder, 'added_tokens.json')}: the id of "
                    f"{content!r:.40} must be a whole number, not {token_id!r:.40}. Correct it"
                )
            tokens.append(Token(content, {}, token_id))
        return sorted(tokens, key=lambda token: token.id or 0)

    def _token(self, entry: Any, key: str) -> Token:
        fields = entry if isinstance(entry, dict) else {"content": entry}
        flags = {flag: fields[flag] for flag in _FLAGS if fields.get(flag) is not None}
        if not isinstance(fields.get("content"), str) or set(map(type, flags.values())) - {bool}:
            raise self._damaged(
                key, "text, or an object with a content and true or false flags", entry
            )
        return Token(fields["content"], flags)

    def _damaged(self, key: str, expected: str, value: Any) -> InvalidTokenizerFile:
        path = os.path.join(self._folder, SETTINGS_FILES[key in self._from_map])
        return InvalidTokenizerFile(
            f"{path}: {key} must be {expected}, not {value!r:.60}. Correct it"
        )


def _read(folder: str | None, filename: str) -> dict[str, Any]:
    path = None if folder is None else find_file(folder, filename)
    if path is None:
        return {}
    values = parse_json(read_companion(path), path, lenient=True)
    if not isinstance(values, dict):
        raise InvalidTokenizerFile(f"{path} must hold a JSON object. Download it again")
    return values
