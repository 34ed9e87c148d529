"""The JavaScript package, as a folder of the site."""

import json
import os
import shutil
import zipfile
from pathlib import Path

from dev.assets import ROOT

from .runtime import INTERPRETER, LOCK, STANDARD_LIBRARY

SOURCE = ROOT / "web/package"


def add_package(site: Path, wheel: Path, chat_wheels: list[Path]) -> None:
    """Write `site/puretok`, which runs on the site's own Pyodide and wheels."""
    folder = site / "puretok"
    shutil.copytree(SOURCE / "src", folder, ignore=shutil.ignore_patterns("*.d.ts"))
    bridge = zip_modules(SOURCE / "python", folder / "bridge.zip")
    runtime = [site / "pyodide" / name for name in [*INTERPRETER, LOCK, STANDARD_LIBRARY]]

    def asset(path: Path) -> str:
        address = "./" + Path(os.path.relpath(path, folder)).as_posix()
        return f'{{ url: new URL("{address}", import.meta.url), size: {path.stat().st_size} }}'

    lock = json.loads((site / "pyodide" / LOCK).read_text("utf-8")) | {"packages": {}}
    named = ", ".join(f'"{path.name}": {asset(path)}' for path in runtime)
    (folder / "assets.js").write_text(
        f"export const RUNTIME = {{ {named} }};\n"
        f"export const LOCK = {json.dumps(lock)};\n"
        f"export const CORE = [{asset(wheel)}, {asset(bridge)}];\n"
        f"export const CHAT = [{', '.join(map(asset, chat_wheels))}];\n",
        "utf-8",
    )


def zip_modules(folder: Path, path: Path) -> Path:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for module in sorted(folder.rglob("*.py")):
            archive.writestr(module.relative_to(folder).as_posix(), module.read_bytes())
    return path
