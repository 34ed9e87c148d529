"""Checks for the values that callers and files give us. Each returns the value it accepts."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Iterable
from functools import wraps
from operator import index
from typing import Any, ParamSpec, TypeVar

from puretok.common.limits import MAX_TOKEN_ID
from puretok.errors import ArgumentError, ArgumentTypeError

T = TypeVar("T")
P = ParamSpec("P")
Check = Callable[[Any, str], T]
Json = dict[str, Any]
StrPath = str | os.PathLike[str]


def brief(value: object) -> str:
    """A value as an error message can quote it."""
    if isinstance(value, list | tuple | dict | set):
        return f"a {type(value).__name__} of {len(value)}"
    shown = repr(value[:60] if isinstance(value, str | bytes) else value)
    return shown if len(shown) <= 50 else shown[:47] + "..."


def wrong_type(name: str, expected: str, value: object) -> ArgumentTypeError:
    return ArgumentTypeError(f"{name} must be {expected}, not {brief(value)}")


def string(value: Any, name: str) -> str:
    """Valid Unicode text. The library keeps surrogates for its own use as sentinels."""
    if not isinstance(value, str):
        hint = "a str (decode the bytes first)" if isinstance(value, bytes) else "a str"
        raise wrong_type(name, hint, value)
    if not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError as error:
            raise ArgumentError(
                f"{name} holds a lone surrogate, U+{ord(value[error.start]):04X} at index "
                f"{error.start}, which is not a Unicode character: remove or replace it"
            ) from None
    return value


def character(value: Any, name: str) -> str:
    if len(string(value, name)) != 1:
        raise ArgumentError(f"{name}: expected a string of length 1, not {brief(value)}")
    return str(value)


def boolean(value: Any, name: str) -> bool:
    if not isinstance(value, bool):
        raise wrong_type(name, "true or false", value)
    return value


def natural(value: Any, name: str) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise wrong_type(name, "a whole number", value)
    number = index(value)
    if number < 0:
        raise ArgumentError(f"{name} must not be negative, but is {number}")
    return number


def positive(value: Any, name: str) -> int:
    number = natural(value, name)
    if number == 0:
        raise ArgumentError(f"{name} must be at least 1, but is 0")
    return number


def token_id(value: Any, name: str) -> int:
    number = natural(value, name)
    if number > MAX_TOKEN_ID:
        raise ArgumentError(f"{name} is {brief(number)}, above the limit of {MAX_TOKEN_ID:,}")
    return number


def items(value: Any, name: str) -> list[Any]:
    """The items of a list, an array or another iterable that is not itself text."""
    if isinstance(value, str | bytes | dict) or not isinstance(value, Iterable):
        raise wrong_type(name, "a list", value)
    plain = value.tolist() if hasattr(value, "tolist") else value
    if not isinstance(plain, Iterable):
        raise wrong_type(name, "a list", plain)
    return list(plain)


def path(value: Any, name: str) -> str:
    if not isinstance(value, str | os.PathLike):
        raise wrong_type(name, "a str or a path", value)
    text = os.fsdecode(value)
    if "\0" in text:
        raise ArgumentError(f"the path {text[:80]!r} holds a NUL character")
    return text


def mapping(value: Any, name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise wrong_type(name, "an object (a dict)", value)
    return value


def optional(check: Check[T]) -> Check[T | None]:
    return lambda value, name: None if value is None else check(value, name)


def list_of(check: Check[T]) -> Check[list[T]]:
    return lambda value, name: [
        check(item, f"{name}[{at}]") for at, item in enumerate(items(value, name))
    ]


def one_of(*choices: str) -> Check[str]:
    """Accepts both spellings of a choice: `only_first` in code and `OnlyFirst` in a file."""
    spellings = {spelt: choice for choice in choices for spelt in (choice, camel_case(choice))}

    def check(value: Any, name: str) -> str:
        if string(value, name) not in spellings:
            raise ArgumentError(f"{name} must be one of {', '.join(choices)}, not {brief(value)}")
        return spellings[value]

    return check


def camel_case(choice: str) -> str:
    return choice.title().replace("_", "")


def strings(value: Any, name: str) -> list[str]:
    """`list_of(string)`, checked in bulk unless there is a fault to place."""
    values = items(value, name)
    try:
        "".join(values).encode()
    except (TypeError, UnicodeEncodeError):
        return list_of(string)(values, name)
    return values


def ignores_unknown_options(function: Callable[P, T]) -> Callable[P, T]:
    """The reference ignores unknown options, so only warn. A type checker still finds a typo."""
    code = function.__code__
    known = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]

    @wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> T:
        for name in [name for name in kwargs if name not in known]:
            owner = function.__qualname__.removesuffix(".__init__").rpartition(".")[2]
            warnings.warn(f"{owner} has no option {name}; it is ignored", stacklevel=2)
            del kwargs[name]
        return function(*args, **kwargs)

    return call
