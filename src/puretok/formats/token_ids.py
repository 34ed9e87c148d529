"""The ids that a document's tokens will have once loaded, and adding more."""

from __future__ import annotations

from typing import Any

from puretok.common.checks import Json
from puretok.errors import InvalidTokenizerFile
from puretok.formats.component_json import added_token
from puretok.formats.document import Document


class TokenTable:
    """Loading ignores an added token's stored id: it gets its vocabulary id, or the next free one.

    `ids` follows that rule, and the document's added tokens are corrected to it.
    """

    def __init__(self, document: Document, name: str) -> None:
        self._name = name
        self._vocab = document["model"].get("vocab")
        self.ids = self._model_ids()
        self._next_id = len(self._vocab)
        if document.get("added_tokens") is None:
            document["added_tokens"] = []
        self._entries = document["added_tokens"]
        if not isinstance(self._entries, list):
            raise self._damaged("added_tokens must be a list")
        self.added: dict[str, Json] = {}
        for index, entry in enumerate(self._entries):
            if not isinstance(entry, dict) or not isinstance(entry.get("content"), str):
                raise self._damaged(f"added_tokens[{index}].content must be a string")
            entry["id"] = self._register(entry["content"])
            self.added[entry["content"]] = entry

    def put(self, content: str, **flags: bool) -> int:
        """Makes `content` an added token with these flags, and returns its id."""
        entry = added_token(content, self._register(content), **flags)
        if content in self.added:
            self.added[content].update(entry)
        else:
            self.added[content] = entry
            self._entries.append(entry)
        return self.ids[content]

    def _register(self, content: str) -> int:
        if not content:
            return self._next_id
        token_id = self.ids.setdefault(content, self._next_id)
        self._next_id = max(self._next_id, token_id + 1)
        return token_id

    def _model_ids(self) -> dict[str, int]:
        vocab: Any = self._vocab
        if isinstance(vocab, dict) and set(map(type, vocab.values())) <= {int}:
            return vocab.copy()
        if isinstance(vocab, list) and all(
            isinstance(entry, list) and entry and isinstance(entry[0], str) for entry in vocab
        ):
            return {entry[0]: token_id for token_id, entry in enumerate(vocab)}
        raise self._damaged("model.vocab must map tokens to ids, or list tokens with scores")

    def _damaged(self, problem: str) -> InvalidTokenizerFile:
        return InvalidTokenizerFile(f"{self._name}: {problem}. Correct it, or export it again")
