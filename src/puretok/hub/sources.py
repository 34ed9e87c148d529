"""The local copy of each kind of remote source, downloaded or revalidated as needed."""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
from collections.abc import Callable, Iterator
from urllib.parse import quote, urlsplit

from puretok.common.files import read_bytes
from puretok.errors import ArgumentError, DownloadError, InvalidTokenizerFile
from puretok.formats.folder.filenames import (
    CHAT_TEMPLATE_FILE,
    CHAT_TEMPLATE_FOLDER,
    SETTINGS_FILES,
    TOKENIZER_JSON,
    VOCABULARY_FILES,
)
from puretok.formats.mistakes import WebPage
from puretok.formats.openai_encodings import ENCODINGS
from puretok.hub import environment, names
from puretok.hub.cache import Entry, File, official_snapshot, safe_name
from puretok.hub.download import download, request
from puretok.hub.options import Options
from puretok.hub.plan import next_files
from puretok.hub.transport import NotFound, Refused, Unreachable, origin, shown


def file_at(url: str, options: Options) -> str:
    token = _token_for(url, options)
    filename = safe_name(urlsplit(url).path.rpartition("/")[2])
    entry = Entry(url, shown(url).partition("://")[2], options.cache_dir)

    def download_file(cached: dict[str, File], retry: bool) -> dict[str, File]:
        return {filename: download(url, token, cached.get(filename), retry)}

    folder = _refresh(entry, shown(url), download_file, options._replace(whole=False))
    return os.path.join(folder, filename)


def folder_at(url: str, options: Options) -> str:
    """The folder that a web server has at `url`. Each request carries the query of `url`."""
    token = _token_for(url, options)
    path, mark, query = url.partition("?")
    base = f"{path.rstrip('/')}/{quote(options.subfolder)}"
    entry = Entry(base + mark + query, shown(base).partition("://")[2], options.cache_dir)

    def download_folder(cached: dict[str, File], retry: bool) -> dict[str, File]:
        faults: list[Exception] = []

        def get(name: str) -> File:
            try:
                return download(base + quote(name) + mark + query, token, cached.get(name), retry)
            except (Refused, WebPage) as error:
                # For a file that it lacks, a bucket answers 403, and a web app sends its page.
                if name in cached:
                    raise
                faults.append(error)
                raise NotFound from None

        try:
            return _download_files(get, lambda: None, shown(base), cached, whole=True)
        except NotFound as error:
            raise (faults[0] if faults else error) from None

    return _refresh(entry, shown(base), download_folder, options)


def repository(name: str, options: Options) -> str:
    """The folder of a repository on the hub."""
    revision, subfolder = names.checked_revision(options.revision), options.subfolder
    endpoint, token = environment.hub_endpoint(), environment.token_to_send(options.token)
    place = f"{quote(revision, safe='')}/{quote(subfolder)}"
    base = f"{endpoint}/{name}/resolve/{place}"
    entry = Entry(base, name, options.cache_dir)
    if names.is_commit(revision) and (folder := _usable_folder(entry, options)):
        return folder

    def download_folder(cached: dict[str, File], retry: bool) -> dict[str, File]:
        return _download_files(
            lambda filename: download(base + quote(filename), token, cached.get(filename), retry),
            lambda: _listing(
                f"{endpoint}/api/models/{name}/tree/{place}{CHAT_TEMPLATE_FOLDER}", token
            ),
            shown(base),
            cached,
            options.whole,
        )

    try:
        return _refresh(entry, name, download_folder, options)
    except (Unreachable, Refused):
        snapshot = os.path.join(official_snapshot(name, revision, options.cache_dir), subfolder)
        if options.force_download or not _holds_tokenizer(snapshot, options.whole):
            raise
        return os.path.normpath(snapshot)


def openai_encoding(name: str, options: Options) -> str:
    """The rank file of one of `ENCODINGS`, saved under the encoding's name."""
    encoding, filename = ENCODINGS[name], f"{name}.tiktoken"
    entry = Entry(encoding.sha256, encoding.filename, options.cache_dir)
    if filename in entry.files and entry.folder and not options.force_download:
        return os.path.join(entry.folder, filename)

    def copies() -> Iterator[bytes]:
        if not options.force_download:
            yield from (file.content for file in entry.files.values())
            with contextlib.suppress(OSError, InvalidTokenizerFile):
                yield read_bytes(environment.tiktoken_copy(encoding.filename))
        _check_online(name, options)
        yield request(url, None, None, retry=True).body

    url = f"{environment.encodings_endpoint()}/{encoding.filename}"
    advice = f"Download {encoding.filename} another way, and load that file"
    try:
        ranks = next((c for c in copies() if hashlib.sha256(c).hexdigest() == encoding.sha256), b"")
    except DownloadError as error:
        raise DownloadError(f"{error.args[0].rpartition('. ')[0]}. {advice}") from None
    if not ranks:
        raise DownloadError(f"{shown(url)} does not have the SHA-256 of {name}. {advice}")
    return os.path.join(entry.store(entry.files | {filename: File(ranks, None)}), filename)


def _token_for(url: str, options: Options) -> str | None:
    """The user's standing token is for the hub alone."""
    try:
        is_on_hub = origin(url) == origin(environment.hub_endpoint())
    except ArgumentError:
        raise
    except ValueError:
        raise ArgumentError(f"{shown(url)} is not a valid web address. Check it") from None
    is_given = options.token and options.token is not True
    return environment.token_to_send(options.token) if is_given or is_on_hub else None


def _usable_folder(entry: Entry, options: Options) -> str | None:
    lacks_settings = options.whole and not entry.is_whole
    return None if options.force_download or lacks_settings else entry.folder


def _check_online(name: str, options: Options) -> None:
    switch = "local_files_only" if options.local_files_only else environment.offline_variable()
    if switch and options.force_download:
        raise ArgumentError(f"force_download needs a request, which {switch} forbids. Unset one")
    if switch:
        raise Unreachable(
            f"{name} is not in the cache{' with its settings' if options.whole else ''}, and "
            f"{switch} forbids downloading it. Unset that once, or pass a local file"
        )


def _refresh(
    entry: Entry,
    name: str,
    download_files: Callable[[dict[str, File], bool], dict[str, File]],
    options: Options,
) -> str:
    """The folder of the newest version that can be had."""
    folder = _usable_folder(entry, options)
    try:
        _check_online(name, options)
        # With a copy to fall back on, nobody should be kept waiting for retries.
        files = download_files({} if options.force_download else entry.files, folder is None)
    except (Unreachable, Refused, InvalidTokenizerFile):  # The last: a hotel's login page, say.
        if folder is None:
            raise
        return folder
    # Files that this call did not ask for stay in the cache while the others are unchanged.
    unasked = {
        name
        for name in entry.files.keys() - files.keys()
        if not options.whole and (TOKENIZER_JSON in files or name.endswith(".jinja"))
    }
    if folder and files == {name: entry.files[name] for name in entry.files.keys() - unasked}:
        return folder
    return entry.store(files, options.whole)


def _download_files(
    get: Callable[[str], File],
    list_templates: Callable[[], list[str] | None],
    base: str,
    cached: dict[str, File],
    whole: bool,
) -> dict[str, File]:
    files: dict[str, File] = {}
    found: dict[str, bytes | None] = {}

    def take(name: str) -> None:
        with contextlib.suppress(NotFound):
            files[name] = get(name)
        found[name] = files[name].content if name in files else None

    while wanted := next_files(found, base, whole=whole):
        for name in wanted:
            take(name)
    if whole:
        templates = list_templates()
        if templates is None:
            # With no listing, ask for those seen before and for the one that `tools` selects.
            templates = [name for name in cached if name.startswith(CHAT_TEMPLATE_FOLDER)]
            templates += [f"{CHAT_TEMPLATE_FOLDER}/tool_use.jinja"] * (CHAT_TEMPLATE_FILE in files)
        for name in dict.fromkeys(templates):
            take(name)
    return files


def _listing(url: str, token: str | None) -> list[str] | None:
    """The named templates that the hub lists at `url`, or None if it does not say."""
    try:
        paths = [item["path"] for item in json.loads(request(url, token, None, retry=False).body)]
        listed = [f"{CHAT_TEMPLATE_FOLDER}/{path.rpartition('/')[2]}" for path in paths]
    except (DownloadError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    return [name for name in listed if name.endswith(".jinja") and names.is_inner_path(name)]


def _holds_tokenizer(folder: str, whole: bool) -> bool:
    def has(name: str) -> bool:
        return os.path.exists(os.path.join(folder, name))

    has_vocabulary = any(all(map(has, filenames)) for filenames in VOCABULARY_FILES)
    return has_vocabulary and (not whole or any(map(has, SETTINGS_FILES)))
