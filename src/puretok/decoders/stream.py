"""Decoding id by id, as a language model produces them.

A decoder's output for a token depends on its neighbours. So each step decodes the ids that wait
together with the last ones given out, and returns what the text has grown by.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable
from functools import partial
from typing import Any, Protocol

from puretok.common import checks

Decode = Callable[[list[int]], str]

_INCOMPLETE = "\ufffd"
# How many ids stand in for either end of a long run. A character takes at most four.
_EDGE = 8
_LONG_WAIT = 128


class Tokenizer(Protocol):
    """What a stream uses of a `puretok.Tokenizer`."""

    def decode(self, ids: Iterable[int], skip_special_tokens: bool = True) -> str: ...

    def id_to_token(self, id: int) -> str | None: ...

    def _special_tokens(self) -> Container[str]: ...


class DecodeStream:
    """Gives out text as soon as it is whole, and never takes any back.

    >>> stream = DecodeStream()
    >>> [stream.step(gpt2, id) for id in gpt2.encode("a 🦊").ids]
    ['a', None, None, ' 🦊']

    `ids` is a prompt that has been shown already. A step takes amortised constant time.
    """

    def __init__(
        self, ids: Iterable[int] | None = None, skip_special_tokens: bool | None = False
    ) -> None:
        skip = checks.optional(checks.boolean)(skip_special_tokens, "skip_special_tokens")
        self._skip_special_tokens = bool(skip)
        self._prompt = [] if ids is None else checks.list_of(checks.natural)(ids, "ids")
        self._context: list[int] = []  # The last ids given out,
        self._shown = ""  # and their text when decoded alone.
        self._waiting: list[int] = []
        self._next_try = 0

    def step(self, tokenizer: Tokenizer, id: int | Iterable[int]) -> str | None:
        """The text that one more id, or several, complete; None if there is none yet."""
        tokenizer = _unwrapped(tokenizer)
        plain: Any = id.tolist() if hasattr(id, "tolist") else id  # An array, or a scalar of one.
        ids = checks.items(plain, "id") if isinstance(plain, Iterable) else [plain]
        decode = self._prepare(tokenizer)
        new = self._decodable(tokenizer, ids)
        if not new:
            return None
        waiting = self._waiting
        has_waited_long = len(waiting) > _LONG_WAIT
        waiting += new
        if has_waited_long:
            # Decoding it all at every step would be quadratic. Its two ends tell whether it is
            # worth a try, and should they mislead, the next try is at twice the length.
            middle = len(waiting) - len(new) - 2 * _EDGE
            middle -= middle % 12  # Whole characters, if all are spelt in 1, 2, 3 or 4 bytes.
            ends = waiting[:_EDGE] + waiting[_EDGE + middle :]
            if len(waiting) < self._next_try or not _is_whole(self._growth(decode, ends)):
                return None
            self._next_try = 2 * len(waiting)
        text = self._growth(decode, waiting)
        return self._give_out(decode, text) if _is_whole(text) else None

    def flush(self, tokenizer: Tokenizer) -> str | None:
        """The text still held back when the ids end: it ends in U+FFFD. None if there is none."""
        decode = self._prepare(_unwrapped(tokenizer))
        text = self._growth(decode, self._waiting)
        return self._give_out(decode, text) if text else None

    def __copy__(self) -> DecodeStream:
        """A stream that goes on by itself, as each beam of a search needs."""
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self), _waiting=self._waiting.copy())
        return twin

    def _prepare(self, tokenizer: Tokenizer) -> Decode:
        decode = partial(tokenizer.decode, skip_special_tokens=self._skip_special_tokens)
        if self._prompt:
            self._waiting = self._decodable(tokenizer, self._prompt)
            self._prompt = []
            # As in the reference, a prompt that ends inside a character is given out with it.
            if not decode(self._waiting).endswith(_INCOMPLETE):
                self._give_out(decode, "")
        return decode

    def _decodable(self, tokenizer: Tokenizer, ids: list[Any]) -> list[int]:
        """The ids that `decode` does not skip."""
        skipped = tokenizer._special_tokens() if self._skip_special_tokens else ()
        numbers = [checks.natural(id, "id") for id in ids]
        return [
            number
            for number in numbers
            if (token := tokenizer.id_to_token(number)) is not None and token not in skipped
        ]

    def _growth(self, decode: Decode, ids: list[int]) -> str:
        text = decode(self._context + ids)
        if text.startswith(self._shown):
            return text[len(self._shown) :]
        return decode(ids)  # They would change what was given out, so they stand alone.

    def _give_out(self, decode: Decode, text: str) -> str:
        ids, self._waiting, self._next_try = self._waiting, [], 0
        # Byte fallback spoils a whole run that starts inside a character, so try four starts.
        for size in (*range(_EDGE, min(_EDGE + 4, len(ids))), len(ids)):
            self._context = ids[-size:]
            self._shown = decode(self._context)
            if not self._shown.endswith(_INCOMPLETE):
                break
        return text


def _unwrapped(value: Any) -> Tokenizer:
    """The ready-made classes hold a tokenizer, and so do those of `transformers`."""
    tokenizer: Tokenizer = getattr(value, "_tokenizer", value)
    if not hasattr(tokenizer, "_special_tokens"):
        raise checks.wrong_type("tokenizer", "a Tokenizer", value)
    return tokenizer


def _is_whole(text: str) -> bool:
    return text != "" and not text.endswith(_INCOMPLETE)
