"""Other people's test material, read from `../shared` and never copied into the project."""

import pytest

from dev.assets import SHARED

CORPUS_NAMES = ["english", "code", "chinese", "multilingual"]


def shared_file(relative):
    path = SHARED / relative
    if not path.exists():
        pytest.skip(f"../shared/{relative} is absent: it is other people's work, kept outside")
    return path


def corpus(name):
    return shared_file(f"corpus/{name}.txt").read_bytes().decode("utf-8")
