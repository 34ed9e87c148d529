"""The special tokens of an `AutoTokenizer`: their roles, and the ones that it adds to a text."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from puretok.common import checks
from puretok.common.lock import EDIT_LOCK
from puretok.errors import ArgumentError
from puretok.pipeline.added_tokens import AddedToken
from puretok.processors import TemplateProcessing
from puretok.tokenizer import Tokenizer

# In the order of `all_special_tokens`.
ROLE_NAMES = tuple(f"{role}_token" for role in ("bos", "eos", "unk", "sep", "pad", "cls", "mask"))
# What versions 4 and 5 call the special tokens that have no role.
EXTRA_NAMES = ("additional_special_tokens", "extra_special_tokens")


def token_text(token: Any, name: str) -> str:
    return checks.string(token.content if isinstance(token, AddedToken) else token, name)


class _Role:
    """Kept by the backend, so that the two always agree."""

    def __init__(self, role: str) -> None:
        self._role = role

    def __get__(self, holder: SpecialTokens, owner: type) -> str | None:
        return (holder._tokenizer._parts.roles or {}).get(self._role) if holder else None

    def __set__(self, holder: SpecialTokens, token: str | AddedToken | None) -> None:
        with EDIT_LOCK:
            roles = dict(holder._tokenizer._parts.roles or {})
            if token is None:
                roles.pop(self._role, None)
            else:
                roles[self._role] = token_text(token, f"{self._role}_token")
            holder._tokenizer._change(roles=roles)


class _RoleId:
    def __init__(self, role: str) -> None:
        self._name = f"{role}_token"

    def __get__(self, holder: SpecialTokens, owner: type) -> int | None:
        token = getattr(holder, self._name, None)
        return None if token is None else holder._id_of(token)

    def __set__(self, holder: SpecialTokens, id: int | None) -> None:
        token = None if id is None else holder._tokenizer.id_to_token(id)
        if token is None and id is not None:
            raise ArgumentError(f"{self._name}_id cannot be {id}: no token has that id")
        setattr(holder, self._name, token)


class SpecialTokens:
    _tokenizer: Tokenizer
    _extra: list[str]
    _own_roles: tuple[str, ...]  # Plain attributes that this model adds, such as image_token.

    bos_token, bos_token_id = _Role("bos"), _RoleId("bos")
    eos_token, eos_token_id = _Role("eos"), _RoleId("eos")
    unk_token, unk_token_id = _Role("unk"), _RoleId("unk")
    sep_token, sep_token_id = _Role("sep"), _RoleId("sep")
    pad_token, pad_token_id = _Role("pad"), _RoleId("pad")
    cls_token, cls_token_id = _Role("cls"), _RoleId("cls")
    mask_token, mask_token_id = _Role("mask"), _RoleId("mask")

    if not TYPE_CHECKING:  # Else a type checker would accept any misspelt attribute.

        def __getattr__(self, name: str) -> Any:
            """The id of one of the model's own roles, or a switch such as `do_lower_case`."""
            switch = vars(self).get("init_kwargs", {}).get(name)
            if isinstance(switch, bool) and name[:1] != "_":
                return switch
            role = name.removesuffix("_id")
            if role == name or role not in vars(self).get("_own_roles", ()):
                raise AttributeError(f"{type(self).__name__} has no attribute {name!r}")
            return self._id_of(getattr(self, role))

    def _id_of(self, token: str) -> int | None:
        """A token that is not in the vocabulary has the id of the unknown token."""
        id = self._tokenizer.token_to_id(token)
        unknown = None if id is not None else self.unk_token
        return id if unknown is None else self._tokenizer.token_to_id(unknown)

    @property
    def extra_special_tokens(self) -> list[str]:
        """The special tokens that have no role."""
        return self._extra.copy()

    @extra_special_tokens.setter
    def extra_special_tokens(self, tokens: Iterable[str | AddedToken] | None) -> None:
        self._extra = checks.list_of(token_text)(tokens or (), "extra_special_tokens")

    @property
    def extra_special_tokens_ids(self) -> list[int | None]:
        return list(map(self._id_of, self._extra))

    additional_special_tokens = extra_special_tokens
    additional_special_tokens_ids = extra_special_tokens_ids

    @property
    def special_tokens_map(self) -> dict[str, str]:
        """The roles that are set, such as `{"eos_token": "</s>"}`."""
        tokens = {name: getattr(self, name) for name in (*ROLE_NAMES, *self._own_roles)}
        return {name: str(token) for name, token in tokens.items() if token is not None}

    @property
    def all_special_tokens(self) -> list[str]:
        return list(dict.fromkeys([*self.special_tokens_map.values(), *self._extra]))

    @property
    def all_special_ids(self) -> list[int | None]:
        return list(map(self._id_of, self.all_special_tokens))

    def add_special_tokens(
        self,
        special_tokens_dict: Mapping[str, Any],
        replace_extra_special_tokens: bool = True,
        *,
        replace_additional_special_tokens: bool = True,
    ) -> int:
        """Add tokens and give them roles, as in `{"pad_token": "[PAD]"}`. Returns how many are new.

        `additional_special_tokens` lists tokens that have no role.
        """
        if not isinstance(special_tokens_dict, Mapping):
            example = 'a dict such as {"additional_special_tokens": [...]}'
            raise checks.wrong_type("special_tokens_dict", example, special_tokens_dict)
        replaces = replace_extra_special_tokens and replace_additional_special_tokens
        tokens: list[str | AddedToken] = []
        changes: dict[str, Any] = {}
        for name, value in special_tokens_dict.items():
            if name in EXTRA_NAMES:
                listed = checks.items(value, name)
                texts = checks.list_of(token_text)(listed, name)
                kept = [] if replaces and texts else self._extra
                changes[name] = kept + [text for text in texts if text not in kept]
                tokens += listed
            elif name in ROLE_NAMES or name in self._own_roles:
                changes[name] = token_text(value, name)
                tokens.append(value)
            else:
                raise ArgumentError(
                    f"{checks.brief(name)} is not a role. Use {', '.join(ROLE_NAMES)}, "
                    "or list the token in additional_special_tokens"
                )
        count = self._tokenizer.add_special_tokens(tokens)
        for name, value in changes.items():
            setattr(self, name, value)
        return count

    def get_special_tokens_mask(
        self,
        token_ids_0: Iterable[int],
        token_ids_1: None = None,
        already_has_special_tokens: bool = False,
    ) -> list[int]:
        """1 for each id that is one of `all_special_ids`, else 0."""
        if token_ids_1 is not None or not already_has_special_tokens:
            raise ArgumentError(
                "get_special_tokens_mask takes one sequence, with already_has_special_tokens=True. "
                "For a text, call the tokenizer with return_special_tokens_mask=True"
            )
        special = set(self.all_special_ids)
        return [int(id in special) for id in checks.items(token_ids_0, "token_ids_0")]

    def num_special_tokens_to_add(self, pair: bool = False) -> int:
        return self._tokenizer.num_special_tokens_to_add(pair)

    @property
    def add_bos_token(self) -> bool:
        """Whether a text gains `bos_token` at its start. Changing it replaces the template."""
        return self._around_a_text()[0] == self.bos_token_id

    @add_bos_token.setter
    def add_bos_token(self, wanted: bool) -> None:
        self._set_template(bool(wanted), self.add_eos_token)

    @property
    def add_eos_token(self) -> bool:
        """Whether a text gains `eos_token` at its end. Changing it replaces the template."""
        return self._around_a_text()[-1] == self.eos_token_id

    @add_eos_token.setter
    def add_eos_token(self, wanted: bool) -> None:
        self._set_template(self.add_bos_token, bool(wanted))

    def _around_a_text(self) -> list[int]:
        return self._tokenizer._frozen().finishing.join_ids([[-1]], True)

    def _set_template(self, bos: bool, eos: bool) -> None:
        if (bos, eos) == (self.add_bos_token, self.add_eos_token):
            return
        words = ["bos_token"] * bos + ["$A"] + ["eos_token"] * eos
        specials = []
        for name in filter(ROLE_NAMES.__contains__, words):
            token, id = getattr(self, name), getattr(self, f"{name}_id")
            if id is None:
                raise ArgumentError(f"add_{name} needs a {name}, and none is set")
            specials.append({"id": name, "ids": [id], "tokens": [token]})
        second = [f"{word.replace('$A', '$B')}:1" for word in words]
        self._tokenizer.post_processor = TemplateProcessing(words, words + second, specials)
