"""The settings that the Metaspace pre-tokenizer and decoder share."""

from __future__ import annotations

from typing import Self

from puretok.common import checks
from puretok.common.checks import Json
from puretok.component.base import Component, Setting, field


class MetaspaceSettings(Component):
    replacement = Setting(checks.character)
    prepend_scheme = Setting(checks.one_of("always", "first", "never"), default="always")
    split = Setting(checks.boolean, default=True)

    def __init__(
        self, replacement: str = "▁", prepend_scheme: str = "always", split: bool = True
    ) -> None:
        self.replacement = replacement
        self.prepend_scheme = prepend_scheme
        self.split = split

    @classmethod
    def _from_json(cls, document: Json) -> Self:
        stated = {key: value for key, value in document.items() if value is not None}
        if not field(stated, "add_prefix_space", checks.boolean, True):  # Older files say this.
            stated["prepend_scheme"] = "never"
        return super()._from_json(stated)
