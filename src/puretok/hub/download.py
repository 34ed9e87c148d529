"""Downloads one file: bounded retries, and an error for each way a server can refuse."""

from __future__ import annotations

import contextlib
import os
import sys
from time import sleep

from puretok.common.files import unzip
from puretok.errors import DownloadError, InvalidTokenizerFile, UnsupportedComponent
from puretok.formats import mistakes
from puretok.formats.folder.filenames import SETTINGS_FILES
from puretok.formats.json_text import is_cut_off, parse_json
from puretok.hub.cache import File
from puretok.hub.transport import Interrupted, Response, shown

_RETRY_WAITS = (0.5, 1.0, 2.0)
_LONGEST_WAIT = 10.0
_DEFAULT_TIMEOUT = 20.0


class NotFound(DownloadError):
    """The server has no such file. It may have others."""


def download(url: str, token: str | None, cached: File | None) -> File:
    """The file at `url`, which is `cached` if the server says that it has not changed."""
    # Imported here since urllib is slow to load, and a local path or offline mode needs neither.
    if sys.platform == "emscripten":
        from puretok.hub.transport_xhr import get
    else:
        from puretok.hub.transport_urllib import get

    # With a copy to fall back on, nobody should be kept waiting for retries.
    waits = [] if cached else list(_RETRY_WAITS)
    while True:
        asked_wait = 0.0
        try:
            response = get(url, token, cached.etag if cached else None, _timeout())
            if response.status == 304 and cached:
                return cached
            asked_wait = _seconds(response.headers.get("retry-after"))
            _check_status(response, shown(url), bool(token))
            if not cached or response.body != cached.content:
                _check_content(response.body, shown(url))
            etag = response.headers.get("etag", "")
            return File(response.body, etag if etag and etag.isprintable() else None)
        except Interrupted:
            if not waits:
                raise
        sleep(min(max(waits.pop(0), asked_wait), _LONGEST_WAIT))


def _timeout() -> float:
    return _seconds(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT")) or _DEFAULT_TIMEOUT


def _seconds(text: str | None) -> float:
    try:
        seconds = float(text or 0)
    except ValueError:
        return 0.0
    return min(seconds, 86_400.0) if seconds > 0 else 0.0


def _check_status(response: Response, url: str, has_token: bool) -> None:
    status, code = response.status, response.headers.get("x-error-code")
    failed = f"cannot download {url} (HTTP {status})"
    if status == 200:
        return
    if status == 429:
        raise Interrupted(f"{failed}: too many requests. Wait a while, or set HF_TOKEN")
    if status == 408 or status >= 500:
        raise Interrupted(f"{failed}: the server is failing. Try again later")
    if status == 401 and has_token:
        raise DownloadError(f"{failed}: the token was refused. Check it, and the name")
    if status == 401:
        raise DownloadError(
            f"{failed}: it is private, gated or does not exist. "
            "Check the name, then pass a token or set HF_TOKEN"
        )
    if status == 403:
        raise DownloadError(
            f"{failed}: access is forbidden. If the model is gated, accept its terms on its page, "
            "and pass a token that may read it or set HF_TOKEN"
        )
    if code == "RevisionNotFound":
        raise DownloadError(f"{failed}: the revision was not found. Check the branch or commit")
    if code == "RepoNotFound":
        raise DownloadError(f"{failed}: the model was not found. Check its name")
    if status == 404:
        raise NotFound(f"{failed}: the file was not found. Check the address")
    raise DownloadError(f"{failed}: the server gave an unexpected answer. Check the address")


def _check_content(body: bytes, url: str) -> None:
    """Keeps an error page, or a body cut short with no length to show it, out of the cache."""
    body = unzip(body, url)
    mistakes.refuse_failed_download(body[:4096].decode("utf-8-sig", "replace"), url)
    is_json = body[:64].translate(None, b" \r\n\t").startswith(b'{"')
    if is_json and is_cut_off(body):
        raise InvalidTokenizerFile(f"{url} is truncated: its JSON breaks off. Download it again")
    filename = url.rpartition("/")[2]
    if (is_json and b'"model"' in body) or filename.endswith(".txt"):
        return  # A whole tokenizer.json is not worth parsing twice, and a list has no end mark.
    if filename in ("vocab.json", *SETTINGS_FILES):
        parse_json(mistakes.decode_tokenizer_text(body, url), url, lenient=True)
        return
    from puretok.formats.detect import parse_bytes
    from puretok.formats.tiktoken import PatternNeeded

    with contextlib.suppress(PatternNeeded, UnsupportedComponent):
        parse_bytes(body, url)
