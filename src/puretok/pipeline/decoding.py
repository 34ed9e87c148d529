"""From ids back to tokens and text."""

from __future__ import annotations

from typing import Any

from puretok.common import checks
from puretok.common.memo import Memo, look_up
from puretok.pipeline.parts import Parts


def id_to_token(parts: Parts, id: Any) -> str | None:
    entry = parts.added.entries.get(checks.natural(id, "an id"))
    return parts.model._vocabulary.tokens.get(id) if entry is None else entry.content


class Decoding:
    """Decodes with a snapshot of the parts. An id that names no token is skipped."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._all = Memo[int, str | None](lambda id: id_to_token(parts, id), 1 << 18)
        self._ordinary = Memo(self._unless_special, 1 << 18)

    def _unless_special(self, id: int) -> str | None:
        token = id_to_token(self._parts, id)
        return None if token in self._parts.added.specials else token

    def decode(self, ids: Any, skip_special_tokens: bool) -> str:
        ids = ids if type(ids) is list else checks.items(ids, "ids")
        table = self._ordinary if skip_special_tokens else self._all
        try:
            tokens: list[Any] = list(look_up(table, ids))
        except TypeError:
            checks.list_of(checks.natural)(ids, "ids")
            raise
        if not all(tokens):
            tokens = [token for token in tokens if token is not None]
        decoder = self._parts.decoder
        return " ".join(tokens) if decoder is None else decoder._text(tokens)
