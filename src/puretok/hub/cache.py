"""The folder of downloaded tokenizers.

Each source has an entry: one subfolder per version of its files, and `current.json`, which names
the current version. That is replaced last, so no reader ever sees part of a download.
"""

from __future__ import annotations

import hashlib
import json
import os
from typing import NamedTuple

from puretok.common.files import access_error, read_bytes, write_atomic


class File(NamedTuple):
    content: bytes
    etag: str | None


def hf_home() -> str:
    caches = os.environ.get("XDG_CACHE_HOME") or os.path.join("~", ".cache")
    return os.path.expanduser(os.environ.get("HF_HOME") or os.path.join(caches, "huggingface"))


def safe_name(text: str) -> str:
    """`text` as one short file name that means nothing special on any system."""
    kept = "".join(c if c.isascii() and (c.isalnum() or c in "._") else "-" for c in text)
    return kept[-60:].strip(".-") or "file"


class Entry:
    """The cached files of one source. `key` identifies it; `label` is for people."""

    def __init__(self, key: str, label: str) -> None:
        digest = hashlib.sha256(key.encode("utf-8", "surrogatepass")).hexdigest()[:16]
        self._root = os.path.join(hf_home(), "puretok", f"{safe_name(label)}-{digest}")
        self._index = os.path.join(self._root, "current.json")
        self.folder: str | None = None
        self.files: dict[str, File] = {}
        self._load()

    def _load(self) -> None:
        """Leaves the entry empty if anything in it is missing or was changed."""
        try:
            with open(self._index, "rb") as file:
                index = json.load(file)
            folder = os.path.join(self._root, safe_name(index["version"]))
            files = {
                name: File(read_bytes(os.path.join(folder, safe_name(name))), etag)
                for name, etag in index["etags"].items()
            }
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return
        if _version(files) == index["version"]:
            self.folder, self.files = folder, files

    def store(self, files: dict[str, File]) -> str:
        """Makes `files` the current version, and returns their folder."""
        if self.folder and files == self.files:
            return self.folder
        version = _version(files)
        folder = os.path.join(self._root, version)
        try:
            os.makedirs(folder, exist_ok=True)
        except OSError as error:
            raise access_error(error, "create", f"{folder} (set HF_HOME to move it)") from None
        for name, file in files.items():
            write_atomic(os.path.join(folder, name), file.content)
        etags = {name: file.etag for name, file in files.items()}
        write_atomic(self._index, json.dumps({"version": version, "etags": etags}))
        self.folder, self.files = folder, files
        return folder


def _version(files: dict[str, File]) -> str:
    digest = hashlib.sha256()
    for name, file in sorted(files.items()):
        digest.update(f"{name} {len(file.content)}\n".encode())
        digest.update(file.content)
    return digest.hexdigest()[:16]


def official_snapshot(repository: str, revision: str) -> str | None:
    """The folder where `huggingface_hub` keeps this revision, if it does. It is only read."""
    cache = os.path.expanduser(os.environ.get("HF_HUB_CACHE") or os.path.join(hf_home(), "hub"))
    root = os.path.join(cache, "models--" + repository.replace("/", "--"))
    try:
        commit = read_bytes(os.path.join(root, "refs", revision)).decode("latin-1").strip()
    except OSError:
        commit = revision
    folder = os.path.join(root, "snapshots", safe_name(commit))
    return folder if os.path.isdir(folder) else None
