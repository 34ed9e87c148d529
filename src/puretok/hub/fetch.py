"""From what a user calls a tokenizer to a local file or folder."""

from __future__ import annotations

import os

from puretok.common import checks
from puretok.common.checks import StrPath
from puretok.common.files import MissingFile
from puretok.hub import names
from puretok.hub.options import Options


def fetch(identifier: StrPath, revision: str = "main", token: str | bool | None = None) -> str:
    """The file or folder for a local path, a URL, a hub name or one of OpenAI's encodings."""
    return _fetch(identifier, Options(revision, token))


def fetch_folder(
    identifier: StrPath,
    *,
    revision: str = "main",
    token: str | bool | None = None,
    subfolder: StrPath = "",
    cache_dir: StrPath | None = None,
    local_files_only: bool = False,
    force_download: bool = False,
) -> str:
    """As `fetch`, with the settings and chat templates.

    The result is a file only where `identifier` names a single file, or one of OpenAI's encodings.
    """
    inner = names.checked_subfolder(checks.path(subfolder, "subfolder") if subfolder else "")
    cache = None if cache_dir is None else os.path.expanduser(checks.path(cache_dir, "cache_dir"))
    options = Options(revision, token, inner, cache, local_files_only, force_download, whole=True)
    return _fetch(identifier, options)


def _fetch(identifier: StrPath, options: Options) -> str:
    name = checks.path(identifier, "identifier")
    if os.path.exists(name):
        return _local(name, options.subfolder)
    from puretok.hub.remote import fetch_remote  # A local path needs none of its imports.

    # A `Path` is never a hub name.
    if path := isinstance(identifier, str) and name and fetch_remote(name, options):
        return path
    raise MissingFile(
        f"cannot load {name!r:.300}: there is no such file or folder, and it is neither a URL nor "
        "a hub name such as openai-community/gpt2"
    )


def _local(name: str, subfolder: str) -> str:
    if subfolder and not os.path.isdir(os.path.join(name, subfolder)):
        raise MissingFile(f"cannot load {name}: it has no subfolder {subfolder[:-1]!r}")
    return os.path.join(name, subfolder[:-1]) if subfolder else name
