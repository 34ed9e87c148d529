"""Makes `import tokenizers` give puretok."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Iterator, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType
from typing import Any

import puretok

# The release whose API we offer. Libraries check for it before they import anything.
_VERSION = "0.22.2"
# `from tokenizers import *` must not shadow the AutoTokenizer of `transformers`.
_OUR_OWN = ("AutoTokenizer", "BatchEncoding", "explain", "textbook")
_SUBPACKAGES = (
    "decoders",
    "implementations",
    "models",
    "normalizers",
    "pre_tokenizers",
    "processors",
    "tools",
    "trainers",
)


def install_alias() -> None:
    """Make `import tokenizers` and its submodules resolve to puretok, in this process.

    Call it before anything imports `tokenizers`. Calling it again does nothing.
    """
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())
    loaded = sys.modules.get("tokenizers")
    if isinstance(loaded, _Facade):
        return
    if loaded is not None:
        warnings.warn(
            "tokenizers was imported before install_alias(): code that holds it keeps the Rust "
            "library, whose objects do not mix with puretok's",
            RuntimeWarning,
            stacklevel=2,
        )
    for name in [name for name in sys.modules if name.partition(".")[0] == "tokenizers"]:
        del sys.modules[name]
    import_module("tokenizers")


def _reported_version() -> str:
    """Ours, or the later one that the installed `transformers` insists on.

    It is looked up each time, as a notebook may install `transformers` after the alias.
    """
    from importlib.metadata import distributions

    installed = next(iter(distributions(name="transformers")), None)
    versions = [_VERSION]
    for requirement in (installed and installed.requires) or ():
        if requirement.startswith("tokenizers"):  # As in "tokenizers<0.24.0,>=0.23.1".
            lowest = requirement.partition(";")[0].partition(">=")[2].partition(",")[0].strip()
            versions += [lowest] if all(map(str.isdecimal, lowest.split("."))) else []
    return max(versions, key=lambda version: list(map(int, version.split("."))))


class _Facade(ModuleType):
    """puretok's names under the other library's name and version."""

    __all__ = tuple(name for name in puretok.__all__ if name not in _OUR_OWN)
    __path__ = []  # noqa: RUF012 (with puretok's own, an import could load a module twice)

    def __getattr__(self, name: str) -> Any:
        if name == "__version__":
            return _reported_version()
        return self if name == "tokenizers" else getattr(puretok, name)

    def __dir__(self) -> list[str]:
        return dir(puretok)


class _Finder:
    """An import finder and loader, which also answers `importlib.metadata.version`."""

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        top, _, rest = name.partition(".")
        is_ours = top == "tokenizers" and (
            rest in ("", "tokenizers")
            or (rest.partition(".")[0] in _SUBPACKAGES and find_spec(f"puretok.{rest}"))
        )
        loader: Any = self
        return ModuleSpec(name, loader, is_package=True) if is_ours else None

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        return _Facade(spec.name, puretok.__doc__) if spec.name == "tokenizers" else None

    def exec_module(self, module: ModuleType) -> None:
        # An import returns what it finds in `sys.modules`, so no module is ever loaded twice.
        rest = module.__name__.partition(".")[2]
        if rest:
            real = "tokenizers" if rest == "tokenizers" else f"puretok.{rest}"
            sys.modules[module.__name__] = import_module(real)

    def find_distributions(self, context: Any = None) -> Iterator[Any]:
        if getattr(context, "name", None) != "tokenizers":
            return
        from importlib.metadata import Distribution

        fields = f"Metadata-Version: 2.1\nName: tokenizers\nVersion: {_reported_version()}\n"

        class Alias(Distribution):
            def read_text(self, filename: str) -> str | None:
                return fields if filename == "METADATA" else None

            def locate_file(self, path: Any) -> Any:
                return path

        yield Alias()
