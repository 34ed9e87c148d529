"""From a model's folder to a `Tokenizer` and the settings saved beside it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from puretok.auto.arguments import refuse
from puretok.common.checks import Json
from puretok.errors import ArgumentError
from puretok.pipeline.added_tokens import AddedToken
from puretok.tokenizer import Tokenizer, loading

if TYPE_CHECKING:
    from puretok.formats.folder.read import Folder


def open_tokenizer(path: str, overrides: Json) -> tuple[Tokenizer, Folder]:
    """The tokenizer in a local folder or file, and what else that says."""
    from puretok.formats.folder.read import open_folder

    opened: list[Folder] = []

    def document() -> Json:
        folder = open_folder(path, _as_json(overrides))
        refuse(folder.ignored, "from_pretrained")
        opened.append(folder._replace(document={}))
        return folder.document

    return Tokenizer._of(loading._load(path, document)), opened[0]


def refuse_own_code(folder: Folder, name: str) -> None:
    """Permission to run a repository's code is harmless where it names none to run."""
    classes = folder.settings.get("auto_map")
    if "AutoTokenizer" in classes if isinstance(classes, dict) else classes:
        raise ArgumentError(
            f"cannot honour trust_remote_code: {name} has a tokenizer class of its own, and "
            "puretok never runs a repository's code. Leave it out to use the files alone"
        )


def _as_json(value: Any) -> Any:
    """An override as `tokenizer_config.json` would hold it."""
    if isinstance(value, AddedToken):
        return value.__getstate__()
    if isinstance(value, dict):
        return {key: _as_json(each) for key, each in value.items()}
    return list(map(_as_json, value)) if isinstance(value, list | tuple) else value
