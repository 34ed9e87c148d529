"""Test tools that stay out of the tests' own environment, because they are heavy."""

import subprocess
import sys

from dev.assets import cached

# dill, which `datasets` uses, pickles a module by name only if its path has this.
_FOLDER = "site-packages"


def installed(*requirements, with_dependencies=True):
    """A folder that holds the packages, each pinned as `name==version`."""

    def install(path):
        command = ["uv", "pip", "install", "--quiet", "--python", sys.executable, "--target"]
        flags = ["--compile-bytecode"] if with_dependencies else ["--no-deps"]
        subprocess.run([*command, path / _FOLDER, *flags, *requirements], check=True)

    return cached("packages/" + "+".join(requirements).replace("==", "-"), install) / _FOLDER
