"""Replaces one file's content in two steps, so that a failure leaves the old content whole."""

from __future__ import annotations

import contextlib
import errno
import os
import stat

# A folder that takes no new file or name: read-only, sticky, or with the file mounted into it.
_FOLDER_REFUSES = (errno.EACCES, errno.EPERM, errno.EROFS, errno.EBUSY)


class Replacement:
    """`prepare` changes nothing that a reader sees, `commit` does, and `undo` takes that back."""

    def __init__(self, path: str, data: bytes) -> None:
        self._data = data
        self._old = os.stat(path) if os.path.exists(path) else None
        # A pipe or device, such as /dev/stdout, must not be replaced by a file.
        self._is_stream = self._old is not None and not stat.S_ISREG(self._old.st_mode)
        self._path = path if self._is_stream else os.path.realpath(path)
        self._draft = os.path.join(
            os.path.dirname(self._path), f".puretok-{os.urandom(8).hex()}.tmp"
        )
        self._old_content: bytes | None = None

    def prepare(self) -> None:
        if self._is_stream:
            return
        if self._old and not os.access(self._path, os.W_OK):  # Renaming would ignore this.
            raise PermissionError(errno.EACCES, "the file is read-only")
        try:
            with open(self._draft, "xb") as file:
                if self._old:
                    _copy_owner_and_mode(self._old, self._draft)
                file.write(self._data)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            if not self._old or error.errno not in _FOLDER_REFUSES:
                raise
            self.discard_draft()

    def commit(self, may_undo: bool) -> None:
        if self._is_stream:
            with open(self._path, "wb") as file:
                file.write(self._data)
            return
        if may_undo and self._old:
            self._remember()
        try:
            os.replace(self._draft, self._path)
        except OSError as error:
            if not self._old or error.errno not in (errno.ENOENT, *_FOLDER_REFUSES):
                raise
            self._remember()
            try:
                _overwrite(self._path, self._data)
            except BaseException:
                self.undo()
                raise

    def undo(self) -> None:
        with contextlib.suppress(OSError):
            if self._old is None:
                os.remove(self._path)
            elif self._old_content is not None:
                _overwrite(self._path, self._old_content)

    def discard_draft(self) -> None:
        with contextlib.suppress(OSError):
            os.remove(self._draft)

    def _remember(self) -> None:
        with open(self._path, "rb") as file:
            self._old_content = file.read()


def _copy_owner_and_mode(old: os.stat_result, path: str) -> None:
    if hasattr(os, "chown"):
        # Only root may give a file away, but anyone may choose among their own groups.
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with contextlib.suppress(OSError):
                os.chown(path, owner, group)
    os.chmod(path, stat.S_IMODE(old.st_mode))


def _overwrite(path: str, data: bytes) -> None:
    """Truncates last, so that a full disk still has room to put the old content back."""
    with open(path, "r+b") as file:
        file.write(data)
        file.truncate()
        file.flush()
        os.fsync(file.fileno())
