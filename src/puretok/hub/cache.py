"""The folder of downloaded tokenizers.

Each source has an entry: one subfolder per version of its files, and `current.json`, which names
the current version. That is replaced last, so no reader ever sees part of a download.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import warnings
from typing import NamedTuple

from puretok.common.files import FileAccessError, access_error, read_bytes, write_atomic
from puretok.hub.environment import hf_home, moved_hub_cache
from puretok.hub.names import is_inner_path

# Folders that stand in for a cache that cannot be written, by version. They go at exit.
_stand_ins: dict[str, str] = {}


class File(NamedTuple):
    content: bytes
    etag: str | None


class NotStored(FileAccessError):
    """A download could be written nowhere. `files` holds it."""

    files: dict[str, File]


def safe_name(text: str) -> str:
    """`text` as one short file name that means nothing special on any system."""
    kept = "".join(c if c.isascii() and (c.isalnum() or c in "._") else "-" for c in text)
    return kept[-60:].strip(".-") or "file"


class Entry:
    """The cached files of one source. `key` identifies it; `label` is for people."""

    def __init__(self, key: str, label: str, cache_dir: str | None = None) -> None:
        digest = hashlib.sha256(key.encode("utf-8", "surrogatepass")).hexdigest()[:16]
        place = os.path.join("puretok", f"{safe_name(label)}-{digest}")
        self._root = os.path.join(cache_dir or moved_hub_cache() or hf_home(), place)
        self.folder: str | None = None
        self.files: dict[str, File] = {}
        self.is_whole = False  # Whether settings and templates were asked for too.
        self._load(self._root)
        if self.folder is None and not cache_dir and moved_hub_cache():
            self._load(os.path.join(hf_home(), place))  # Saved before the cache was moved.

    def _load(self, root: str) -> None:
        """Leaves the entry empty if anything in it is missing or was changed."""
        try:
            with open(os.path.join(root, "current.json"), "rb") as file:
                index = json.load(file)
            folder = os.path.join(root, safe_name(index["version"]))
            files = {
                name: File(read_bytes(os.path.join(folder, name)), etag)
                for name, etag in index["etags"].items()
                if is_inner_path(name)
            }
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return
        if _version(files) == index["version"]:
            self.folder, self.files, self.is_whole = folder, files, bool(index.get("whole"))

    def store(self, files: dict[str, File], is_whole: bool = False) -> str:
        """Makes `files` the current version, and returns a folder that holds them."""
        version = _version(files)
        folder = os.path.join(self._root, version)
        index = {"version": version, "etags": {name: file.etag for name, file in files.items()}}
        try:
            for name, file in files.items():
                write_atomic(_new_path(folder, name), file.content)
            write_atomic(
                os.path.join(self._root, "current.json"), json.dumps(index | {"whole": is_whole})
            )
        except FileAccessError as error:
            warnings.warn(
                f"the download was not cached ({error}). Set HF_HOME or HF_HUB_CACHE to a folder "
                "that can be written",
                stacklevel=2,
            )
            return _stand_in(files, version, error)
        return folder


def _new_path(folder: str, name: str) -> str:
    path = os.path.join(folder, name)
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
    except OSError as error:
        raise access_error(error, "create", folder) from None
    return path


def _stand_in(files: dict[str, File], version: str, cause: FileAccessError) -> str:
    import atexit
    import shutil
    import tempfile

    if os.path.isdir(_stand_ins.get(version, "")):
        return _stand_ins[version]
    # The temporary folder is often on the same full disk. Linux keeps /dev/shm in memory.
    for parent in (None, "/dev/shm"):
        with contextlib.suppress(OSError):
            folder = tempfile.mkdtemp(prefix="puretok-", dir=parent)
            atexit.register(shutil.rmtree, folder, ignore_errors=True)
            for name, file in files.items():
                with open(_new_path(folder, name), "wb") as copy:
                    copy.write(file.content)
            _stand_ins[version] = folder
            return folder
    failure = NotStored(f"{cause}. Free some space, or set HF_HOME to another folder")
    failure.files = files
    raise failure


def _version(files: dict[str, File]) -> str:
    digest = hashlib.sha256()
    for name, file in sorted(files.items()):
        digest.update(f"{name} {len(file.content)}\n".encode())
        digest.update(file.content)
    return digest.hexdigest()[:16]


def official_snapshot(repository: str, revision: str, cache_dir: str | None) -> str:
    """The folder where `huggingface_hub` would keep this revision. It is only read."""
    cache = cache_dir or moved_hub_cache() or os.path.join(hf_home(), "hub")
    root = os.path.join(cache, "models--" + repository.replace("/", "--"))
    try:
        commit = read_bytes(os.path.join(root, "refs", revision)).decode("latin-1").strip()
    except OSError:
        commit = revision
    return os.path.join(root, "snapshots", safe_name(commit))
