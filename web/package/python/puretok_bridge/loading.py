"""From the files that JavaScript has read or downloaded to a tokenizer."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from puretok import Tokenizer, TokenizerError
from puretok.formats.folder.filenames import VOCABULARY_FILES
from puretok.tokenizer import loading

from . import kept

if TYPE_CHECKING:
    from puretok.auto import AutoTokenizer
    from puretok.formats.folder.read import Folder

Files = dict[str, bytes]

_FOLDER = "/tmp/model"


class Model:
    """A loaded tokenizer, and what its folder says, if it came from one."""

    def __init__(self, tokenizer: Tokenizer, folder: "Folder | None") -> None:
        self.tokenizer = tokenizer
        self.folder = folder
        self.extra: Any = None  # For the page's own calls.

    @cached_property
    def auto(self) -> "AutoTokenizer":
        from puretok.auto import AutoTokenizer

        if self.folder is None:
            return AutoTokenizer(self.tokenizer)
        return AutoTokenizer._of(self.tokenizer, self.folder)


def load(
    key: int,
    name: str,
    files: Files,
    pattern: str | None = None,
    special_tokens: dict[str, int] | None = None,
) -> dict[str, object]:
    """Keep a `Model` of the files under `key`. With no file, it is the bundled tokenizer."""
    folder = None
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        if not files:
            tokenizer = Tokenizer.default()
        elif _is_lone_file(files):
            (data,) = files.values()
            tokenizer = Tokenizer.from_buffer(
                data, name=name, pattern=pattern, special_tokens=special_tokens
            )
        else:
            from puretok.formats.detect import refuse_rank_options

            refuse_rank_options(name, pattern, special_tokens)
            with _as_folder(files, name) as path:
                tokenizer, folder = _open_folder(path)
    kept[key] = Model(tokenizer, folder)
    return {
        "model": type(tokenizer.model).__name__,
        "size": tokenizer.get_vocab_size(),
        "warnings": [str(warning.message).replace(_FOLDER, name) for warning in caught],
    }


def _is_lone_file(files: Files) -> bool:
    folder, _, filename = next(iter(files)).rpartition("/")
    return len(files) == 1 and not (folder and (filename,) in VOCABULARY_FILES[1:])


def _open_folder(path: str) -> tuple[Tokenizer, "Folder"]:
    """Without `puretok.auto`, which only a chat needs."""
    from puretok.formats.folder.read import open_folder

    opened = cache(lambda: open_folder(path))
    parts = loading._load(path, lambda: opened().document)
    return Tokenizer._of(parts), opened()._replace(document={})


@contextmanager
def _as_folder(files: Files, name: str) -> Iterator[str]:
    """The files in a folder, which errors call `name`. Of nested ones, the outermost model's."""
    starts = {names[0] for names in VOCABULARY_FILES}
    parts = sorted((path.split("/") for path in files), key=len)
    first = next((each for each in parts if each[-1].removesuffix(".gz") in starts), parts[0])
    prefix = "".join(f"{part}/" for part in first[:-1])
    written = []
    try:
        for path, data in files.items():
            if path.startswith(prefix) and ".." not in path.split("/"):
                written.append(f"{_FOLDER}/{path.removeprefix(prefix)}")
                os.makedirs(os.path.dirname(written[-1]), exist_ok=True)
                with open(written[-1], "wb") as file:
                    file.write(data)
        yield _FOLDER
    except TokenizerError as error:
        error.args = (str(error).replace(_FOLDER, name),)
        raise
    finally:
        for path in written:
            os.remove(path)
