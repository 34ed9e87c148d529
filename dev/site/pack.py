"""Repack the wheel for download: the same sources, in one file that a small loader imports from.

A wheel compresses each file on its own, so two hundred small modules cost a quarter more than one
large file. An installed copy keeps them apart, for type checkers and cached bytecode.
"""

import ast
import base64
import hashlib
import zipfile
from pathlib import Path

_PACKAGE = "puretok/"
_INIT = _PACKAGE + "__init__.py"
_LOADER = Path(__file__).with_name("packed_loader.py")


def pack_wheel(wheel: Path) -> None:
    """Rewrite `wheel` in place."""
    with zipfile.ZipFile(wheel) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    modules = sorted(name for name in files if name.endswith(".py") and name != _INIT)
    entries = [name.removeprefix(_PACKAGE).encode() + b"\n" + files.pop(name) for name in modules]
    files[_PACKAGE + "_packed.txt"] = b"\0".join(entries)
    files[_PACKAGE + "_packed.py"] = _LOADER.read_bytes()
    files[_INIT] = _importing_the_loader(files[_INIT])
    del files[_PACKAGE + "py.typed"]  # A type checker cannot see into the packed file.
    (record,) = (name for name in files if name.endswith(".dist-info/RECORD"))
    del files[record]
    files[record] = "".join([*map(_record_line, files.items()), f"{record},,\n"]).encode()
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # Its fixed date makes the build repeatable.
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED, compresslevel=9)


def _importing_the_loader(source: bytes) -> bytes:
    docstring = ast.parse(source).body[0]
    lines = source.splitlines(keepends=True)
    lines.insert(docstring.end_lineno or 0, b"import puretok._packed as _packed\n")
    return b"".join(lines)


def _record_line(file: tuple[str, bytes]) -> str:
    name, data = file
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
    return f"{name},sha256={digest},{len(data)}\n"
