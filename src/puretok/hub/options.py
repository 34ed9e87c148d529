"""What a caller asks of a download."""

from typing import NamedTuple


class Options(NamedTuple):
    revision: str = "main"
    token: str | bool | None = None
    subfolder: str = ""  # Empty, or ending in a slash.
    cache_dir: str | None = None
    local_files_only: bool = False
    force_download: bool = False
    whole: bool = False  # Settings and chat templates too.
