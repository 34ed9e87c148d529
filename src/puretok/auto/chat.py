"""The chat methods of an `AutoTokenizer`."""

from __future__ import annotations

from puretok.auto.calling import Calling


class ChatMethods(Calling):
    pass
