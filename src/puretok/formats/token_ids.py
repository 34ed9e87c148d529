"""The ids that a document's tokens will have once loaded, and adding tokens at stated ids."""

from __future__ import annotations

from typing import Any

from puretok.common import limits
from puretok.errors import InvalidTokenizerFile, UnsupportedComponent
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
        self._added = document["added_tokens"]
        if not isinstance(self._added, list):
            raise self._damaged("added_tokens must be a list")
        self._added_contents: set[str] = set()
        for index, entry in enumerate(self._added):
            if not isinstance(entry, dict) or not isinstance(entry.get("content"), str):
                raise self._damaged(f"added_tokens[{index}].content must be a string")
            entry["id"] = self._register(entry["content"])

    def add(self, content: str, token_id: int | None = None, **flags: bool) -> None:
        """Makes `content` an added token, unless it is one. A new token gets `token_id`."""
        if not content or content in self._added_contents:
            return
        if token_id is not None and content not in self.ids and token_id != self._next_id:
            self._place_in_vocabulary(content, token_id)
        self._added.append(added_token(content, self._register(content), **flags))

    def _register(self, content: str) -> int:
        if not content:
            return self._next_id
        token_id = self.ids.setdefault(content, self._next_id)
        self._next_id = max(self._next_id, token_id + 1)
        self._added_contents.add(content)
        return token_id

    def _place_in_vocabulary(self, content: str, token_id: int) -> None:
        """Only the model's vocabulary can give a token an id after a gap."""
        wish = f"the added token {content!r:.40} should have the id {token_id}"
        if not 0 <= token_id <= limits.MAX_TOKEN_ID:
            raise self._damaged(f"{wish}, but ids run from 0 to {limits.MAX_TOKEN_ID:,}")
        if token_id < self._next_id and token_id in self.ids.values():
            raise self._damaged(f"{wish}, which another token has")
        if not isinstance(self._vocab, dict):
            raise UnsupportedComponent(
                f"{self._name}: {wish}, but a Unigram model's next id is {self._next_id} and can "
                "leave no gap. Add tokens to fill the gap"
            )
        self.ids[content] = token_id
        if len(self._vocab) + 1 < len(self.ids):
            self._vocab.update(self.ids)  # Or the earlier added tokens would move up by one.
        self._vocab[content] = token_id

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
