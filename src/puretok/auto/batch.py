"""What calling an `AutoTokenizer` returns."""

from __future__ import annotations

from collections import UserDict
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from puretok.auto.arrays import to_tensor
from puretok.encoding import Encoding
from puretok.errors import ArgumentError


class CharSpan(NamedTuple):
    start: int
    end: int


class TokenSpan(NamedTuple):
    start: int
    end: int


class BatchEncoding(UserDict[str, Any]):
    """A model's inputs by name, which also read as attributes. `batch[0]` is a row's `Encoding`.

    A look-up takes one index for the first row, or the row and then the index:
    `batch.char_to_token(5)` or `batch.char_to_token(1, 5)`.
    """

    __module__ = "puretok.auto"  # What pickles name.

    def __init__(
        self,
        data: Mapping[str, Any] | None = None,
        encoding: list[Encoding] | None = None,
        tensor_type: str | None = None,
    ) -> None:
        self.data = dict(data or {})
        self.encodings = encoding
        self.convert_to_tensors(tensor_type)

    def __getitem__(self, key: str | int | slice) -> Any:
        if isinstance(key, str):
            return self.data[key]
        if self.encodings is not None:
            return self.encodings[key]
        if isinstance(key, slice):
            return {name: column[key] for name, column in self.data.items()}
        raise KeyError(key)

    def __getattr__(self, name: str) -> Any:
        try:
            return vars(self)["data"][name]
        except KeyError:
            raise AttributeError(f"this BatchEncoding has no {name}") from None

    @property
    def is_fast(self) -> bool:
        """Whether the look-ups work."""
        return self.encodings is not None

    @property
    def n_sequences(self) -> int | None:
        """1 for single texts, and 2 for pairs."""
        return self.encodings[0].n_sequences if self.encodings else None

    def convert_to_tensors(self, tensor_type: str | None = None) -> Self:
        """Turn every column into an array, in place: "np" for NumPy's, or "pt" for PyTorch's."""
        if tensor_type is not None:
            self.data = {name: to_tensor(rows, tensor_type, name) for name, rows in self.items()}
        return self

    def to(self, device: Any, *, non_blocking: bool = False) -> Self:
        """Move PyTorch tensors to `device`, in place. Other columns stay as they are."""
        for name, column in self.data.items():
            if hasattr(column, "to"):
                self.data[name] = column.to(device=device, non_blocking=non_blocking)
        return self

    def tokens(self, batch_index: int = 0) -> list[str]:
        return self._row(batch_index).tokens

    def word_ids(self, batch_index: int = 0) -> list[int | None]:
        """Each token's word within its text; None for special tokens and padding."""
        return self._row(batch_index).word_ids

    def sequence_ids(self, batch_index: int = 0) -> list[int | None]:
        """0 or 1 for the tokens of the first or second text, and None for others."""
        return self._row(batch_index).sequence_ids

    def token_to_sequence(
        self, batch_or_token_index: int, token_index: int | None = None
    ) -> int | None:
        row, token = self._locate(batch_or_token_index, token_index)
        return row.token_to_sequence(token)

    def token_to_word(
        self, batch_or_token_index: int, token_index: int | None = None
    ) -> int | None:
        row, token = self._locate(batch_or_token_index, token_index)
        return row.token_to_word(token)

    def token_to_chars(
        self, batch_or_token_index: int, token_index: int | None = None
    ) -> CharSpan | None:
        row, token = self._locate(batch_or_token_index, token_index)
        span = row.token_to_chars(token)
        return span and CharSpan(*span)

    def word_to_tokens(
        self, batch_or_word_index: int, word_index: int | None = None, sequence_index: int = 0
    ) -> TokenSpan | None:
        row, word = self._locate(batch_or_word_index, word_index)
        span = row.word_to_tokens(word, sequence_index)
        return span and TokenSpan(*span)

    def word_to_chars(
        self, batch_or_word_index: int, word_index: int | None = None, sequence_index: int = 0
    ) -> CharSpan | None:
        row, word = self._locate(batch_or_word_index, word_index)
        span = row.word_to_chars(word, sequence_index)
        return span and CharSpan(*span)

    def char_to_token(
        self, batch_or_char_index: int, char_index: int | None = None, sequence_index: int = 0
    ) -> int | None:
        row, char = self._locate(batch_or_char_index, char_index)
        return row.char_to_token(char, sequence_index)

    def char_to_word(
        self, batch_or_char_index: int, char_index: int | None = None, sequence_index: int = 0
    ) -> int | None:
        row, char = self._locate(batch_or_char_index, char_index)
        return row.char_to_word(char, sequence_index)

    def _locate(self, first: int, second: int | None) -> tuple[Encoding, int]:
        return (self._row(0), first) if second is None else (self._row(first), second)

    def _row(self, batch_index: int) -> Encoding:
        if self.encodings is None:
            raise ArgumentError(
                "this batch was made from ids, so it knows no tokens, words or characters. "
                "Ask the result of calling the tokenizer on the text"
            )
        return self.encodings[batch_index]
