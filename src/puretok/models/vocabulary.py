"""A model's tokens and ids. It never changes, so copies of a model share one."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from operator import itemgetter
from typing import Any

from puretok.common import checks
from puretok.common.limits import MAX_TOKEN_ID


class Vocabulary:
    def __init__(self, ids: dict[str, int]) -> None:
        self.ids = ids

    @cached_property
    def tokens(self) -> dict[int, str]:
        return dict(zip(self.ids.values(), self.ids, strict=True))

    @cached_property
    def has_shared_ids(self) -> bool:
        """If so, `tokens` names only one of the tokens that have such an id."""
        return len(set(self.ids.values())) < len(self.ids)

    def to_json(self) -> dict[str, int]:
        return dict(sorted(self.ids.items(), key=itemgetter(1)))


def check_vocabulary(value: Any, name: str) -> Vocabulary:
    if not isinstance(value, Mapping):
        raise checks.wrong_type(name, "a mapping from tokens to ids", value)
    if _looks_right(value):
        return Vocabulary(dict(value))
    return Vocabulary(
        {
            checks.string(token, f"a token in {name}"): checks.token_id(
                number, f"the id of {checks.brief(token)} in {name}"
            )
            for token, number in value.items()
        }
    )


def _looks_right(ids: Mapping[Any, Any]) -> bool:
    """The same checks in bulk, which cannot say where the fault is."""
    numbers = ids.values()
    try:
        "".join(ids).encode()
    except (TypeError, UnicodeEncodeError):
        return False
    return set(map(type, numbers)) == {int} and min(numbers) >= 0 and max(numbers) <= MAX_TOKEN_ID
