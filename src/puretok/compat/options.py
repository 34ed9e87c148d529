"""The reference ignores options that it does not know, and programs have come to pass some."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


def ignores_unknown_options(function: Callable[P, R]) -> Callable[P, R]:
    """Warn at run time. The signature stays strict, so a type checker still finds a typo."""
    code = function.__code__
    known = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]

    @wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        for name in [name for name in kwargs if name not in known]:
            owner = function.__qualname__.removesuffix(".__init__").rpartition(".")[2]
            warnings.warn(f"{owner} has no option {name}; it is ignored", stacklevel=2)
            del kwargs[name]
        return function(*args, **kwargs)

    return call
