"""The interface of `transformers`' tokenizers, as a thin layer over `Tokenizer`."""

from puretok.auto.batch import BatchEncoding, CharSpan, TokenSpan
from puretok.auto.tokenizer import AutoTokenizer

__all__ = ["AutoTokenizer", "BatchEncoding", "CharSpan", "TokenSpan"]
