"""What rendering a chat template raises."""

from __future__ import annotations

from puretok.errors import TokenizerError


class ChatTemplateError(TokenizerError, ValueError):
    """A chat template is invalid, refused the conversation, or went past a limit.

    `line` is the line of the template at which that happened, if there is one.
    """

    line: int | None = None
