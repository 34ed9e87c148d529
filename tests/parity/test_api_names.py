"""Every public name of the reference exists here, and takes the same arguments."""

import enum
import importlib
import inspect

import pytest

MODULES = ["", ".decoders", ".implementations", ".models", ".normalizers", ".pre_tokenizers"]
MODULES += [".processors", ".tools", ".trainers"]
# What the reference's modules import for their own use.
IMPORTED = {"Enum", "List", "Tuple", "Union"}
# Internals of the reference's HTML, which ours does not share.
ABSENT = {"EncodingVisualizer.unk_token_regex", "EncodingVisualizer.consecutive_chars_to_html"}
# Where the signature that the reference prints is not the one it has, as the last test shows.
MISPRINTED = {
    ("AddedToken", "normalized"),
    ("Metaspace", "replacement"),
    ("BpeTrainer", "words"),
    ("Model.token_to_id", "tokens"),
    ("Model.save", "prefix"),
    ("Prepend", "prepend"),
}


def public(module):
    names = [name for name in dir(module) if not name.startswith("_") and name not in IMPORTED]
    return [name for name in names if not inspect.ismodule(getattr(module, name))]


def parameters(function):
    found = inspect.signature(function).parameters.values()
    return [each for each in found if each.name != "self"]


def plain(default):
    return list(default) if isinstance(default, tuple) else default


def differences(label, theirs, ours):
    try:
        wanted = parameters(theirs)
    except ValueError:  # It prints no signature.
        return
    given = parameters(ours)
    for at, each in enumerate(wanted):
        if (label, each.name) in MISPRINTED:
            continue
        mine = given[at] if at < len(given) else None
        if mine is None or (mine.name, plain(mine.default)) != (each.name, each.default):
            yield f"{label}: {each} is {mine} here"
    for extra in given[len(wanted) :]:
        if extra.default is extra.empty and extra.kind is not extra.VAR_KEYWORD:
            yield f"{label}: {extra} is required only here"


def class_differences(name, theirs, ours):
    yield from differences(name, theirs, ours)
    if [base.__name__ for base in theirs.__bases__ if base is not object] != [
        base.__name__
        for base in ours.__mro__
        if base.__name__ == theirs.__base__.__name__ != "object"
    ]:
        yield f"{name} has another base class"
    for member in vars(theirs):
        label = f"{name}.{member}"
        if member.startswith("_") or label in ABSENT:
            continue
        if name in ("AddedToken", "Token") and not callable(getattr(theirs, member)):
            ours_has = hasattr(ours("a") if name == "AddedToken" else ours, member)
        else:
            ours_has = hasattr(ours, member)
        if not ours_has:
            yield f"{label} is missing"
        elif callable(getattr(theirs, member)):
            yield from differences(label, getattr(theirs, member), getattr(ours, member))


@pytest.mark.parametrize("suffix", MODULES)
def test_names_and_signatures(suffix):
    reference = importlib.import_module("tokenizers" + suffix)
    module = importlib.import_module("puretok" + suffix)
    assert public(reference)
    found = []
    for name in public(reference):
        assert name in module.__all__
        theirs, ours = getattr(reference, name), getattr(module, name)
        if isinstance(theirs, enum.EnumType):
            assert [(m.name, m.value, str(m)) for m in ours] == [
                (m.name, m.value, str(m)) for m in theirs
            ]
        elif inspect.isclass(theirs) and theirs is not str:
            found += class_differences(name, theirs, ours)
        elif inspect.isfunction(theirs):
            found += differences(name, theirs, ours)
    assert found == []


@pytest.mark.parametrize("name", ["tokenizers", "puretok"])
def test_misprinted_signatures_behave_alike(name, tmp_path):
    library = importlib.import_module(name)
    assert not library.AddedToken("a", special=True).normalized
    assert library.pre_tokenizers.Metaspace().replacement == "▁"
    assert library.normalizers.Prepend().prepend == "▁"
    model = library.models.WordLevel({"a": 0}, "a")
    assert model.token_to_id(token="a") == 0
    assert model.save(str(tmp_path)) == [str(tmp_path / "vocab.json")]
