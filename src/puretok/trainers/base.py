"""What the trainers have in common: settings, special tokens and the check on the size."""

from __future__ import annotations

import copy
import json
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Self

from puretok.common import checks
from puretok.common.checks import Json
from puretok.component.base import Component, Setting
from puretok.component.notation import represent
from puretok.errors import ArgumentError
from puretok.models import Model
from puretok.pipeline.added_tokens import AddedToken, entries_of
from puretok.trainers.progress import OnProgress, Progress

_CALLBACKS = ("on_merge", "on_progress")


def _special_token(value: Any, name: str) -> AddedToken:
    if isinstance(value, str):
        return AddedToken(checks.string(value, name), special=True)
    if not isinstance(value, AddedToken):
        raise checks.wrong_type(name, "a str or an AddedToken", value)
    token = copy.copy(value)
    token.special = True
    return token


def first_characters(value: Any, name: str) -> list[str]:
    """As in the reference, a longer string stands for its first character."""
    return sorted({text[0] for text in checks.strings(value, name) if text})


def callback(value: Any, name: str) -> Any:
    if value is not None and not callable(value):
        raise checks.wrong_type(name, "a function", value)
    return value


class Trainer(Component):
    """The base of the four trainers. One can be edited, used many times, and pickled.

    Callbacks are kept by a copy but left out of a pickle.
    """

    _model_type: ClassVar[type[Model]]
    _largest_number = float("inf")  # A trainer is not part of a saved file.

    vocab_size = Setting(checks.natural)
    show_progress = Setting(checks.boolean)
    special_tokens = Setting(checks.list_of(_special_token))
    on_progress: OnProgress | None = None

    def __init__(
        self,
        vocab_size: int,
        show_progress: bool,
        special_tokens: Iterable[str | AddedToken],
        on_progress: OnProgress | None,
        unknown: Mapping[str, object],
    ) -> None:
        self.vocab_size = vocab_size
        self.show_progress = show_progress
        self.special_tokens = special_tokens
        self.on_progress = callback(on_progress, "on_progress")
        for name in unknown:
            warnings.warn(f"{self._type()} has no option {name}; it is ignored", stacklevel=3)

    def _train(self, words: Mapping[str, int], model: Any, progress: Progress) -> Model:
        """A new model, with the settings of `model` that training does not decide."""
        raise NotImplementedError

    def _special_texts(self) -> list[str]:
        return list(map(str, self.special_tokens))

    def _check_room(self, needed: int, contents: str, remedy: str = "") -> None:
        if self.vocab_size < needed:
            raise ArgumentError(
                f"vocab_size={self.vocab_size} is not large enough for {contents}: "
                f"use at least {needed}{remedy and ', or ' + remedy}"
            )

    def _edited(self) -> None:
        """No tokenizer holds a trainer, so none needs to know."""

    def _to_json(self) -> Json:
        tokens = [entry._asdict() for entry in entries_of(self.special_tokens, special=True)]
        return {**super()._to_json(), "special_tokens": tokens}

    @classmethod
    def _from_json(cls, document: Json) -> Self:
        tokens = [AddedToken(**fields) for fields in document["special_tokens"]]
        return super()._from_json({**document, "special_tokens": tokens})

    def __getstate__(self) -> bytes:
        """In the reference's layout, which lets the alias open that library's pickles too."""
        fields = self._to_json()
        name = fields.pop("type")
        first = {"min_frequency": fields["min_frequency"]} if "min_frequency" in fields else {}
        return json.dumps({name: {**first, **fields, "words": {}}}, separators=(",", ":")).encode()

    def __setstate__(self, state: bytes) -> None:
        [fields] = json.loads(state).values()
        fields = fields.get("bpe_trainer", fields)  # The reference's WordPieceTrainer wraps one.
        kind: Any = type(self)
        self.__dict__ = self._from_json(kind()._to_json() | fields)._state()

    def __copy__(self) -> Self:
        return self._copy()

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        twin = self._from_json(self._to_json())
        vars(twin).update({name: vars(self)[name] for name in _CALLBACKS if name in vars(self)})
        return twin

    def __repr__(self) -> str:
        document = self._to_json()
        for token in document["special_tokens"]:
            token["type"] = "AddedToken"
        return f"{self._type()}({represent(document, brief=False)})"

    __str__ = __repr__
