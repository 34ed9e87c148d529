"""The public object: it holds the parts, lets them be changed, and delegates the work."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Self

from puretok import checks, inputs, loading
from puretok.added_tokens import AddedVocabulary
from puretok.alignment import Span
from puretok.compat.call_forms import CallForms
from puretok.encoding import Encoding, tables_of
from puretok.inputs import TextInput
from puretok.models import Model
from puretok.models.base import StrPath
from puretok.parts import Parts
from puretok.tokenizer_settings import TokenizerSettings

if TYPE_CHECKING:
    from puretok.explain import Trace
    from puretok.trainers import Trainer


class Tokenizer(TokenizerSettings, CallForms):
    """Turns text into token ids and back.

    >>> Tokenizer.from_pretrained("openai-community/gpt2").encode("Hello world").ids
    [15496, 995]
    """

    def __init__(self, model: Model) -> None:
        if isinstance(model, str | os.PathLike):
            raise checks.wrong_type("model", "a Model (to load one, use from_pretrained)", model)
        self._start(Parts(model, AddedVocabulary()))
        self.model = model  # Checks its type.

    @classmethod
    def _of(cls, parts: Parts) -> Self:
        tokenizer = cls.__new__(cls)
        tokenizer._start(parts)
        return tokenizer

    # Loading and saving

    @classmethod
    def from_str(cls, json: str) -> Self:
        """Load the text of a `tokenizer.json`."""
        return cls._of(loading.load_text(checks.string(json, "json")))

    @classmethod
    def from_buffer(
        cls,
        buffer: bytes,
        *,
        name: str = "the buffer",
        pattern: str | None = None,
        special_tokens: dict[str, int] | None = None,
    ) -> Self:
        """Load the bytes of any file that `from_file` reads. Errors call it `name`."""
        if not isinstance(buffer, bytes | bytearray | memoryview):
            raise checks.wrong_type("buffer", "bytes", buffer)
        data = bytes(buffer)
        return cls._of(
            loading.load_bytes(data, name, pattern=pattern, special_tokens=special_tokens)
        )

    @classmethod
    def from_file(
        cls,
        path: StrPath,
        *,
        pattern: str | None = None,
        special_tokens: dict[str, int] | None = None,
    ) -> Self:
        """Load a `tokenizer.json`, a model folder, a `vocab.txt` or a SentencePiece model.

        A tiktoken rank file also needs its `pattern` and `special_tokens`.
        """
        where = _check_path(path, "path")
        return cls._of(loading.load_path(where, pattern=pattern, special_tokens=special_tokens))

    @classmethod
    def from_pretrained(
        cls, identifier: StrPath, revision: str = "main", token: str | None = None
    ) -> Self:
        """Load by hub name, from a URL, or from a local path. Downloads are cached on disk."""
        from puretok.formats.hub import fetch

        return cls.from_file(fetch(_check_path(identifier, "identifier"), revision, token))

    @classmethod
    def default(cls) -> Self:
        """The small byte-level BPE that ships with puretok. It needs no download."""
        from importlib.resources import files

        return cls.from_buffer(files("puretok").joinpath("default_tokenizer.json").read_bytes())

    def to_str(self, pretty: bool = False) -> str:
        """The text of a format 1.0 `tokenizer.json`."""
        from puretok.formats.tokenizer_json import dump

        return dump(self._parts.to_json(), pretty)

    def save(self, path: StrPath, pretty: bool = True) -> None:
        """Write a `tokenizer.json`. If that fails, a file already at `path` stays whole."""
        from puretok.formats.files import write_atomic

        write_atomic(_check_path(path, "path"), self.to_str(pretty))

    # Encoding and decoding

    def encode(
        self,
        sequence: TextInput,
        pair: TextInput | None = None,
        is_pretokenized: bool = False,
        add_special_tokens: bool = True,
        *,
        split_special_tokens: bool | None = None,
    ) -> Encoding:
        """Encode a text or a pair; with `is_pretokenized`, each is a list of words.

        `split_special_tokens=True` treats special tokens found in the text as plain text, as the
        attribute `encode_special_tokens` does for every call.
        """
        texts = inputs.single_input(sequence, pair, is_pretokenized)
        skip = self._skips_specials(split_special_tokens)
        return self._frozen().encode([texts], add_special_tokens, skip)[0]

    def encode_batch(
        self,
        input: Iterable[TextInput | Sequence[TextInput]],
        is_pretokenized: bool = False,
        add_special_tokens: bool = True,
        *,
        split_special_tokens: bool | None = None,
    ) -> list[Encoding]:
        """Encode texts or pairs, one after another, and pad them together."""
        batch = inputs.batch_inputs(input, is_pretokenized)
        skip = self._skips_specials(split_special_tokens)
        return self._frozen().encode(batch, add_special_tokens, skip)

    def count(
        self,
        sequence: TextInput,
        pair: TextInput | None = None,
        is_pretokenized: bool = False,
        add_special_tokens: bool = True,
        *,
        split_special_tokens: bool | None = None,
    ) -> int:
        """How many tokens `encode` would give without any truncation or padding."""
        texts = inputs.single_input(sequence, pair, is_pretokenized)
        skip = self._skips_specials(split_special_tokens)
        return self._frozen().count_tokens(texts, add_special_tokens, skip)

    def post_process(
        self, encoding: Encoding, pair: Encoding | None = None, add_special_tokens: bool = True
    ) -> Encoding:
        """Truncate, add special tokens and pad, as the last step of `encode` does."""
        finishing = self._frozen().finishing
        table = finishing.join(tables_of(encoding, pair), add_special_tokens)
        return Encoding._of(finishing.padded([table])[0])

    def decode(self, ids: Iterable[int], skip_special_tokens: bool = True) -> str:
        """The text of `ids`. Ids that are not in the vocabulary are skipped."""
        return self._decoding().decode(ids, skip_special_tokens)

    def decode_batch(
        self, sequences: Iterable[Iterable[int]], skip_special_tokens: bool = True
    ) -> list[str]:
        rows = checks.items(sequences, "sequences")
        return [self.decode(ids, skip_special_tokens) for ids in rows]

    # Loaded on first use

    def chunks(
        self,
        text: str,
        max_tokens: int,
        overlap: int = 0,
        *,
        add_special_tokens: bool = True,
        split_special_tokens: bool | None = None,
    ) -> Iterator[Span]:
        """Spans `(start, end)` that cover `text`, each with `count(text[start:end]) <= max_tokens`.

        Cuts fall between words where they can. A span repeats at most `overlap` tokens of the one
        before. If one character alone is over the limit, iteration raises an error there.
        """
        from puretok.chunking import Chunker

        skip = self._skips_specials(split_special_tokens)
        return iter(Chunker(text, self._frozen(), max_tokens, overlap, add_special_tokens, skip))

    def trace(self, /, text: str, **options: Any) -> Trace:
        """What each stage makes of `text`, and why."""
        from puretok.explain import trace

        return trace(self, text, **options)

    def train(
        self,
        files: Iterable[StrPath],
        trainer: Trainer | None = None,
        *,
        encoding: str | None = None,
    ) -> None:
        """Train the model on text files. If that fails, the tokenizer stays as it was."""
        from puretok.training import train_on_files

        train_on_files(self, files, trainer, encoding)

    def train_from_iterator(
        self,
        iterator: Iterable[Any],
        trainer: Trainer | None = None,
        length: int | None = None,
        *,
        is_pretokenized: bool = False,
    ) -> None:
        """As `train`, on texts or batches of texts. `length` only serves to show progress."""
        from puretok.training import train_on_texts

        train_on_texts(self, iterator, trainer, length, is_pretokenized)

    # Pickling, copying and printing

    def __getstate__(self) -> dict[str, Any]:
        from puretok.compat.pickling import state_of

        return {**state_of(self._parts), "attributes": self._attributes()}

    def __setstate__(self, state: dict[str, Any] | bytes) -> None:
        from puretok.compat.pickling import parts_of

        if isinstance(state, bytes):  # The reference's own pickle, opened under the alias.
            self._start(loading.load_bytes(state, "the pickle"))
        else:
            self._start(parts_of(state))
            vars(self).update(state["attributes"])

    def _attributes(self) -> dict[str, Any]:
        """`encode_special_tokens`, and whatever the user has set."""
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    def __copy__(self) -> Self:
        twin = self._of(self._parts.independent_copy())
        vars(twin).update(self._attributes())
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        from copy import deepcopy

        twin = memo[id(self)] = self.__copy__()
        vars(twin).update(deepcopy(self._attributes(), memo))
        return twin

    def __repr__(self) -> str:
        from puretok.representation import represent_tokenizer

        return represent_tokenizer(self._parts, brief=False)

    def __str__(self) -> str:
        from puretok.representation import represent_tokenizer

        return represent_tokenizer(self._parts, brief=True)


def _check_path(path: Any, name: str) -> str:
    if not isinstance(path, str | os.PathLike):
        raise checks.wrong_type(name, "a str or a path", path)
    return os.fsdecode(path)
