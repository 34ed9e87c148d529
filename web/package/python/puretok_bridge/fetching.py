"""What the library knows about downloads, for JavaScript, which makes them."""

from puretok.common.files import check_size
from puretok.errors import DownloadError
from puretok.formats.openai_encodings import ENCODINGS
from puretok.hub import plan
from puretok.hub.environment import encodings_endpoint

from .loading import Files


def next_files(files: Files, absent: list[str], base: str) -> tuple[str, ...]:
    try:
        return plan.next_files(dict.fromkeys(absent) | files, base)
    except DownloadError as error:
        raise DownloadError(str(error)) from None  # JavaScript sees only the class's own name.


def locate_encoding(name: str) -> dict[str, str] | None:
    known = ENCODINGS.get(name)
    return known and {"endpoint": encodings_endpoint(), "filename": known.filename}


def check_encoding(name: str, files: Files) -> None:
    import hashlib

    (data,) = files.values()
    if hashlib.sha256(data).hexdigest() != ENCODINGS[name].sha256:
        raise DownloadError(
            f"the download of {name} is not the published file: its SHA-256 differs"
        )


def refuse_large_file(size: int, files: Files) -> None:
    """`files` holds only the start of the file."""
    for name, start in files.items():
        check_size(size, name, start)
