"""Hugging Face `tokenizer.json` tokenizers in pure Python.

>>> from puretok import Tokenizer
>>> encoding = Tokenizer.from_pretrained("openai-community/gpt2").encode("Hello world")
>>> encoding.tokens, encoding.offsets
(['Hello', 'Ġworld'], [(0, 5), (5, 11)])
"""

from typing import TYPE_CHECKING, Any

from puretok import decoders, models, normalizers, pre_tokenizers, processors
from puretok.added_tokens import AddedToken
from puretok.encoding import Encoding
from puretok.errors import (
    DownloadError,
    InvalidTokenizerFile,
    TokenizerError,
    UnsupportedComponent,
)
from puretok.models.base import Token
from puretok.patterns import Regex
from puretok.tokenizer import Tokenizer

if TYPE_CHECKING:
    from puretok import explain, textbook, trainers

__version__ = "0.1.0"

__all__ = [
    "AddedToken",
    "DownloadError",
    "Encoding",
    "InvalidTokenizerFile",
    "Regex",
    "Token",
    "Tokenizer",
    "TokenizerError",
    "UnsupportedComponent",
    "decoders",
    "explain",
    "models",
    "normalizers",
    "pre_tokenizers",
    "processors",
    "textbook",
    "trainers",
]


def __getattr__(name: str) -> Any:
    """Import time is start-up time in a browser, so the rest loads on first use."""
    from importlib import import_module

    if name in ("explain", "textbook", "trainers"):
        return import_module(f"puretok.{name}")
    raise AttributeError(f"module 'puretok' has no attribute {name!r}")
