"""Decoding id by id, as a language model produces them.

A decoder's output for a token depends on its neighbours. So each step decodes the ids that wait
together with the last ones given out, and returns what the text has grown by.
"""

from __future__ import annotations

from codecs import utf_8_decode
from collections.abc import Container, Iterable, Iterator
from typing import Any, Protocol

from puretok.common import checks
from puretok.component.base import leaves
from puretok.decoders.base import Decoder
from puretok.decoders.byte_tokens import ByteFallback, ByteLevel
from puretok.text.byte_alphabet import FALLBACK_BYTES, symbol_bytes

_INCOMPLETE = "\ufffd"
# How many ids stand in for either end of a long run. A character takes at most four.
_EDGE = 8
_LONG_WAIT = 128


class Tokenizer(Protocol):
    """What a stream uses of a `puretok.Tokenizer`."""

    @property
    def decoder(self) -> Decoder | None: ...

    def decode(self, ids: Iterable[int], skip_special_tokens: bool = True) -> str: ...

    def id_to_token(self, id: int) -> str | None: ...

    def _special_tokens(self) -> Container[str]: ...


class DecodeStream:
    """Gives out text as soon as it is whole, and never takes any back.

    >>> stream = DecodeStream()
    >>> [stream.step(gpt2, id) for id in gpt2.encode("a 🦊").ids]
    ['a', None, None, ' 🦊']

    `ids` is a prompt that has been shown already, up to its last whole character. A step takes
    amortised constant time.
    """

    def __init__(
        self, ids: Iterable[int] | None = None, skip_special_tokens: bool | None = False
    ) -> None:
        skip = checks.optional(checks.boolean)(skip_special_tokens, "skip_special_tokens")
        self._skip_special_tokens = bool(skip)
        self._prompt = [] if ids is None else checks.list_of(checks.natural)(ids, "ids")
        self._context: list[int] = []  # Some of the ids given out, the last among them,
        self._shown = ""  # and how much of their text has been shown.
        self._waiting: list[int] = []
        self._next_try = 0

    def step(self, tokenizer: Tokenizer, id: int | Iterable[int]) -> str | None:
        """The text that one more id, or several, complete; None if there is none yet."""
        tokenizer = _unwrapped(tokenizer)
        plain: Any = id.tolist() if hasattr(id, "tolist") else id  # An array, or a scalar of one.
        ids = checks.items(plain, "id") if hasattr(plain, "__iter__") else [plain]
        if self._prompt:
            self._take_prompt(tokenizer)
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
            if len(waiting) < self._next_try or not _is_whole(self._growth(tokenizer, ends)):
                return None
            self._next_try = 2 * len(waiting)
        text = self._growth(tokenizer, waiting)
        return self._give_out(tokenizer, text) if _is_whole(text) else None

    def flush(self, tokenizer: Tokenizer) -> str | None:
        """The text still held back when the ids end: it ends in U+FFFD. None if there is none."""
        tokenizer = _unwrapped(tokenizer)
        if self._prompt:
            self._take_prompt(tokenizer)
        text = self._growth(tokenizer, self._waiting)
        return self._give_out(tokenizer, text) if text else None

    def __copy__(self) -> DecodeStream:
        """A stream that goes on by itself, as each beam of a search needs."""
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self), _waiting=self._waiting.copy())
        return twin

    def _take_prompt(self, tokenizer: Tokenizer) -> None:
        """Count the prompt as given out, but for a last character that is not yet whole."""
        ids = self._decodable(tokenizer, self._prompt)
        last_tokens = [tokenizer.id_to_token(id) or "" for id in ids[-3:]]
        steps = leaves(tokenizer.decoder)
        size = len(ids)
        if any(isinstance(step, ByteFallback) for step in steps):
            size -= _unfinished_size(bytes(FALLBACK_BYTES.get(token, 0) for token in last_tokens))
        self._prompt, self._waiting = [], ids[:size]
        if text := self._decode(tokenizer, self._waiting):
            self._give_out(tokenizer, text)
        self._waiting += ids[size:]
        # A byte-level token may hold whole characters too, and a custom decoder's might.
        is_cut = _unfinished_size(b"".join(map(symbol_bytes, last_tokens))) > 0
        if any((is_cut and isinstance(s, ByteLevel)) or not s._is_repeatable() for s in steps):
            self._shown = self._shown.removesuffix(_INCOMPLETE)

    def _decode(self, tokenizer: Tokenizer, ids: list[int]) -> str:
        return tokenizer.decode(ids, skip_special_tokens=self._skip_special_tokens)

    def _decodable(self, tokenizer: Tokenizer, ids: list[Any]) -> list[int]:
        """The ids that `decode` does not skip."""
        skipped = tokenizer._special_tokens() if self._skip_special_tokens else ()
        numbers = [checks.natural(id, "id") for id in ids]
        return [
            number
            for number in numbers
            if (token := tokenizer.id_to_token(number)) is not None and token not in skipped
        ]

    def _growth(self, tokenizer: Tokenizer, ids: list[int]) -> str:
        text = self._decode(tokenizer, self._context + ids)
        if text.startswith(self._shown):
            return text[len(self._shown) :]
        return self._decode(tokenizer, ids)  # They would change what is out, so they stand alone.

    def _give_out(self, tokenizer: Tokenizer, text: str) -> str:
        """Make the waiting ids, whose `text` is not empty, the context of the next."""
        for context in _contexts(tokenizer, self._context + self._waiting):
            shown = self._decode(tokenizer, context)
            if shown.endswith(text[-1]):
                break
        self._context, self._shown, self._waiting, self._next_try = context, shown, [], 0
        return text


def _contexts(tokenizer: Tokenizer, ids: list[int]) -> Iterator[list[int]]:
    """Ever longer lists that may stand in for `ids`, if their text ends the same."""
    tail = _character_start(tokenizer, ids, len(ids) - _EDGE // 2)
    yield ids[tail:]
    # Decoders drop spaces at the start, so a run of spaces needs some earlier text before it.
    head = _character_start(tokenizer, ids, _EDGE)
    yield ids[: min(head, tail)] + ids[tail:]
    yield ids


def _character_start(tokenizer: Tokenizer, ids: list[int], at: int) -> int:
    """A place at or just before `at`. Byte fallback spoils a run that is cut inside a character."""
    for start in range(min(at, len(ids) - 1), max(at - 4, 0), -1):
        if FALLBACK_BYTES.get(tokenizer.id_to_token(ids[start]) or "", 0) & 0xC0 != 0x80:
            return start
    return max(at - 4, 0)


def _unfinished_size(data: bytes) -> int:
    """How many bytes at the end begin a character and do not finish it."""
    return len(data) - utf_8_decode(data, "replace", False)[1]


def _unwrapped(value: Any) -> Tokenizer:
    """The ready-made classes hold a tokenizer, and so do those of `transformers`."""
    tokenizer: Tokenizer = getattr(value, "_tokenizer", value)
    if not hasattr(tokenizer, "_special_tokens"):
        raise checks.wrong_type("tokenizer", "a Tokenizer", value)
    return tokenizer


def _is_whole(text: str) -> bool:
    return text != "" and not text.endswith(_INCOMPLETE)
