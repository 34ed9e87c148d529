"""Imports puretok's modules from the one file that the browser's wheel keeps them in."""

import os
import sys
from importlib.machinery import SourceFileLoader
from importlib.util import spec_from_file_location

_FOLDER = os.path.dirname(__file__)

# A module's path in the package, a line feed, and its source. NUL is in no Python source.
with open(os.path.join(_FOLDER, "_packed.txt"), "rb") as _file:
    _SOURCES = dict(entry.split(b"\n", 1) for entry in _file.read().split(b"\0"))


class _Loader(SourceFileLoader):
    def get_data(self, path):
        return _SOURCES[path[len(_FOLDER) + 1 :].encode()]

    def path_stats(self, path):
        raise OSError("there is no file, and so no cached bytecode")

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        package, _, rest = name.partition(".")
        if package == "puretok":
            for relative in (rest.replace(".", "/") + end for end in (".py", "/__init__.py")):
                if relative.encode() in _SOURCES:
                    location = f"{_FOLDER}/{relative}"
                    return spec_from_file_location(name, location, loader=cls(name, location))
        return None


sys.meta_path.insert(0, _Loader)
