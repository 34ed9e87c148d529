"""Finds the local copy of a hub name or URL, downloading or revalidating it as needed."""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import Callable
from urllib.parse import quote, urlsplit

from puretok.common import checks
from puretok.common.checks import StrPath
from puretok.common.files import MissingFile, read_bytes
from puretok.errors import ArgumentError, ArgumentTypeError, DownloadError, InvalidTokenizerFile
from puretok.formats.folder.filenames import SETTINGS_FILES, TOKENIZER_JSON, VOCABULARY_FILES
from puretok.hub.cache import Entry, File, hf_home, official_snapshot, safe_name
from puretok.hub.download import NotFound, download
from puretok.hub.transport import Unreachable, origin, shown

_DEFAULT_ENDPOINT = "https://huggingface.co"
_FILE_SUFFIXES = (".json", ".txt", ".model", ".tiktoken", ".gz")


def fetch(identifier: StrPath, revision: str = "main", token: str | None = None) -> str:
    """The path of the file or folder for a hub name, an http(s) URL or a local path."""
    name = checks.path(identifier, "identifier")
    if os.path.exists(name):
        return name
    if _is_url(name):
        return _fetch_url(name, token)
    if isinstance(identifier, str) and _is_hub_name(name):
        return _fetch_repository(name, _checked_revision(revision), _token(token))
    if sys.platform == "emscripten" and isinstance(identifier, str) and name:
        from puretok.hub.transport_xhr import absolute

        url = absolute(name)
        if url and _is_url(url):
            return _fetch_url(url, token)
    raise MissingFile(
        f"cannot load {name!r:.300}: there is no such file or folder, and it is neither a URL nor "
        "a hub name such as openai-community/gpt2"
    )


def _fetch_url(url: str, token: str | None) -> str:
    try:
        is_on_hub = origin(url) == origin(_endpoint())
    except ValueError:
        raise ArgumentError(f"{shown(url)} is not a valid web address. Check it") from None
    # The user's standing token is for the hub alone.
    token = _token(token) if token or is_on_hub else None
    filename = safe_name(urlsplit(url).path.rpartition("/")[2])
    entry = Entry(url, shown(url).partition("://")[2])
    folder = _refresh(
        entry, shown(url), lambda: {filename: download(url, token, entry.files.get(filename))}
    )
    return os.path.join(folder, filename)


def _fetch_repository(repository: str, revision: str, token: str | None) -> str:
    base = f"{_endpoint()}/{repository}/resolve/{quote(revision, safe='')}/"
    entry = Entry(base, repository)
    is_commit = len(revision) == 40 and not revision.strip("0123456789abcdef")
    if entry.folder and is_commit:
        folder = entry.folder
    else:
        try:
            folder = _refresh(entry, repository, lambda: _download_files(base, token, entry.files))
        except Unreachable:
            snapshot = official_snapshot(repository, revision)
            if snapshot is None or not _holds_vocabulary(snapshot):
                raise
            folder = snapshot
    single_file = os.path.join(folder, TOKENIZER_JSON)
    return single_file if os.path.exists(single_file) else folder


def _refresh(entry: Entry, name: str, download_files: Callable[[], dict[str, File]]) -> str:
    """The folder of the newest version that can be had."""
    try:
        if os.environ.get("HF_HUB_OFFLINE", "").upper() in ("1", "ON", "YES", "TRUE"):
            raise Unreachable(
                f"{name} is not in the cache, and HF_HUB_OFFLINE forbids downloading it. "
                "Unset that once, or pass a local file"
            )
        return entry.store(download_files())
    except (Unreachable, InvalidTokenizerFile):  # The latter: a hotel's login page, say.
        if entry.folder is None:
            raise
        return entry.folder


def _download_files(base: str, token: str | None, cached: dict[str, File]) -> dict[str, File]:
    def get(name: str) -> File:
        return download(base + name, token, cached.get(name))

    for names in VOCABULARY_FILES:
        try:
            files = {name: get(name) for name in names}
        except NotFound:
            continue
        for name in () if TOKENIZER_JSON in files else SETTINGS_FILES:
            with contextlib.suppress(NotFound):
                files[name] = get(name)
        return files
    raise DownloadError(
        f"cannot download {shown(base)}{TOKENIZER_JSON} (HTTP 404): it was not found, nor was a "
        "vocab.txt, vocab.json or SentencePiece model. Check the model's name and revision"
    )


def _holds_vocabulary(folder: str) -> bool:
    present = set(os.listdir(folder))
    return any(present.issuperset(names) for names in VOCABULARY_FILES)


def _is_url(name: str) -> bool:
    return name.lower().startswith(("http://", "https://"))


def _is_hub_name(name: str) -> bool:
    parts = name.split("/")
    return len(parts) <= 2 and all(map(_is_name_part, parts)) and not name.endswith(_FILE_SUFFIXES)


def _is_name_part(part: str) -> bool:
    is_plain = part.isascii() and all(c.isalnum() or c in "._-" for c in part)
    return is_plain and 0 < len(part) <= 96 and part[0] not in ".-" and ".." not in part


def _checked_revision(revision: str) -> str:
    if not isinstance(revision, str):
        raise ArgumentTypeError(f"revision must be a str, not {type(revision).__name__}")
    has_odd_part = any(part in ("", ".", "..") for part in revision.split("/"))
    if has_odd_part or not revision.isprintable() or "\\" in revision or ":" in revision:
        raise ArgumentError(f"revision must be a branch, tag or commit, not {revision!r:.80}")
    return revision


def _endpoint() -> str:
    endpoint = (os.environ.get("HF_ENDPOINT") or _DEFAULT_ENDPOINT).strip().rstrip("/")
    with contextlib.suppress(ValueError):
        if _is_url(endpoint) and origin(endpoint)[1]:
            return endpoint
    raise ArgumentError(f"HF_ENDPOINT must be an http(s) address, not {shown(endpoint)!r}")


def _token(given: str | None) -> str | None:
    """The token given, else `HF_TOKEN`, else the one that `hf auth login` saved."""
    if given is not None and not isinstance(given, str):
        raise ArgumentTypeError(f"token must be a str or None, not {type(given).__name__}")
    token = given or os.environ.get("HF_TOKEN") or ""
    if not token:
        with contextlib.suppress(OSError):
            token = read_bytes(os.path.join(hf_home(), "token")).decode("latin-1")
    token = token.strip()
    if not (token.isascii() and token.isprintable()):
        raise ArgumentError("the access token holds a character that no token has. Copy it again")
    return token or None
