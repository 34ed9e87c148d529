"""The interface of a decoder, and `Sequence`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from puretok.common import checks
from puretok.component.base import Chain, Component


class Decoder(Component):
    """The base class of decoders."""

    def decode(self, tokens: Iterable[str]) -> str:
        """`WordPiece().decode(["un", "##done"])` is `"undone"`."""
        return self._text(checks.strings(tokens, "tokens"))

    @staticmethod
    def custom(decoder: Any) -> Decoder:
        """Wrap an object that has a method `decode_chain(tokens: list[str]) -> list[str]`."""
        from puretok.custom.components import CustomDecoder

        return CustomDecoder(decoder)

    def _apply(self, tokens: list[str]) -> list[str]:
        """The parts that join into the text, or that the next decoder takes as its tokens."""
        raise NotImplementedError

    def _text(self, tokens: list[str]) -> str:
        return "".join(self._apply(tokens))


class Sequence(Chain[Decoder], Decoder):
    """Runs decoders one after another."""

    _steps_key = "decoders"
    _step_type = Decoder

    def __init__(self, decoders: Iterable[Decoder]) -> None:
        self._set_steps(decoders)

    def _apply(self, tokens: list[str]) -> list[str]:
        for step in self._steps:
            tokens = step._apply(tokens)
        return tokens
