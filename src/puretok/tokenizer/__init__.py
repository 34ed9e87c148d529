"""The `Tokenizer` class, its state, and how it is loaded, pickled and trained."""

from puretok.tokenizer.tokenizer import Tokenizer

__all__ = ["Tokenizer"]
