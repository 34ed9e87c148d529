"""The vocabulary of an `AutoTokenizer`: between ids, tokens and text."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Never, overload

from puretok.auto.arguments import refuse, warn
from puretok.auto.arrays import to_lists
from puretok.auto.special_tokens import SpecialTokens
from puretok.common import checks
from puretok.decoders import ByteLevel
from puretok.models import BPE
from puretok.pipeline.added_tokens import AddedToken
from puretok.tokenizer import Tokenizer

# What `clean_up_tokenization_spaces` joins to the word before, in the order that it does so.
_CLINGING = (".", "?", "!", ",", "' ", "n't", "'m", "'s", "'ve", "'re")


class Vocabulary(SpecialTokens):
    init_kwargs: dict[str, Any]
    clean_up_tokenization_spaces: bool

    @property
    def backend_tokenizer(self) -> Tokenizer:
        """The `Tokenizer` that does the work. Calls ignore its truncation and padding."""
        return self._tokenizer

    def __len__(self) -> int:
        return self._tokenizer.get_vocab_size()

    def __bool__(self) -> bool:
        return True

    @property
    def vocab_size(self) -> int:
        """The size of the model's vocabulary. `len()` also counts the added tokens."""
        return self._tokenizer.get_vocab_size(with_added_tokens=False)

    def get_vocab(self) -> dict[str, int]:
        return self._tokenizer.get_vocab()

    def get_added_vocab(self) -> dict[str, int]:
        return {token.content: id for id, token in self.added_tokens_decoder.items()}

    vocab = property(get_vocab)
    added_tokens_encoder = property(get_added_vocab)

    @property
    def added_tokens_decoder(self) -> dict[int, AddedToken]:
        return self._tokenizer.get_added_tokens_decoder()

    def add_tokens(
        self,
        new_tokens: str | AddedToken | Iterable[str | AddedToken],
        special_tokens: bool = False,
    ) -> int:
        """Add tokens that are always kept whole. Returns how many were new or changed."""
        is_one = isinstance(new_tokens, str | AddedToken)
        tokens = [new_tokens] if is_one else checks.items(new_tokens, "new_tokens")
        return self._tokenizer._add(tokens, special=bool(special_tokens))

    @overload
    def convert_tokens_to_ids(self, tokens: str) -> int | None: ...  # type: ignore[overload-overlap]
    @overload
    def convert_tokens_to_ids(self, tokens: Iterable[str]) -> list[int | None]: ...
    def convert_tokens_to_ids(self, tokens: Any) -> Any:
        """A token that is not in the vocabulary gives `unk_token_id`."""
        if isinstance(tokens, str):
            return self._id_of(tokens)
        return list(map(self._id_of, checks.strings(tokens, "tokens")))

    @overload
    def convert_ids_to_tokens(self, ids: int, skip_special_tokens: bool = False) -> str | None: ...
    @overload
    def convert_ids_to_tokens(
        self, ids: Iterable[int], skip_special_tokens: bool = False
    ) -> list[str | None]: ...
    def convert_ids_to_tokens(self, ids: Any, skip_special_tokens: bool = False) -> Any:
        """An id that is not in the vocabulary gives None."""
        ids = to_lists(ids)
        if isinstance(ids, int):
            return self._tokenizer.id_to_token(ids)
        skipped = set(self.all_special_ids if skip_special_tokens else ())
        numbers = checks.list_of(checks.natural)(ids, "ids")
        return [self._tokenizer.id_to_token(id) for id in numbers if id not in skipped]

    def convert_tokens_to_string(self, tokens: Iterable[str]) -> str:
        decoder = self._tokenizer.decoder
        return decoder.decode(tokens) if decoder else " ".join(checks.strings(tokens, "tokens"))

    @overload
    def decode(
        self,
        token_ids: int | Iterable[int],
        skip_special_tokens: bool = False,
        clean_up_tokenization_spaces: bool | None = None,
    ) -> str: ...
    @overload
    def decode(
        self,
        token_ids: Sequence[Sequence[int]],
        skip_special_tokens: bool = False,
        clean_up_tokenization_spaces: bool | None = None,
    ) -> list[str]: ...
    def decode(
        self,
        token_ids: Any,
        skip_special_tokens: bool = False,
        clean_up_tokenization_spaces: bool | None = None,
        **unknown: Never,
    ) -> Any:
        """The text of an id, or of a list or array of them. A batch gives a list of texts."""
        refuse(unknown, "decode")
        cleans = self._cleans_up(clean_up_tokenization_spaces)

        def text_of(ids: Any) -> str:
            text = self._text(ids, skip_special_tokens)
            return self.clean_up_tokenization(text) if cleans else text

        ids = to_lists(token_ids["input_ids"] if isinstance(token_ids, Mapping) else token_ids)
        if isinstance(ids, list) and ids and isinstance(ids[0], list):
            return list(map(text_of, ids))
        return text_of([ids] if isinstance(ids, int) else ids)

    def batch_decode(
        self,
        sequences: Iterable[Iterable[int]],
        skip_special_tokens: bool = False,
        clean_up_tokenization_spaces: bool | None = None,
        **unknown: Never,
    ) -> list[str]:
        """The text of each row. A flat list of ids counts as one row."""
        refuse(unknown, "batch_decode")
        rows = checks.items(sequences, "sequences")
        texts = self.decode(rows, skip_special_tokens, clean_up_tokenization_spaces) if rows else []
        return [texts] if isinstance(texts, str) else texts

    def _text(self, ids: Any, skip_special_tokens: bool) -> str:
        backend = self._tokenizer
        if self.init_kwargs.get("tokenizer_class") == "WhisperTokenizer":
            from puretok.auto.whisper import transcript

            return transcript(backend, checks.items(ids, "ids"), skip_special_tokens)
        text = backend.decode(ids, skip_special_tokens)
        word_end = isinstance(backend.model, BPE) and backend.model.end_of_word_suffix
        if word_end and isinstance(backend.decoder, ByteLevel):  # CLIP's leaves the mark in.
            return text.replace(word_end, " ").strip()
        return text

    def _cleans_up(self, asked: bool | None) -> bool:
        if not isinstance(self._tokenizer.model, BPE):
            return self.clean_up_tokenization_spaces if asked is None else asked
        if asked:
            warn(
                "clean_up_tokenization_spaces is not applied to a BPE, whose spaces are the "
                "text's own. To remove them anyway, pass the text to clean_up_tokenization"
            )
        return False

    @staticmethod
    def clean_up_tokenization(text: str) -> str:
        """Remove the spaces before punctuation and English contractions."""
        for ending in _CLINGING:
            text = text.replace(f" {ending}", ending.rstrip())
        return text
