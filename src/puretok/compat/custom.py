"""Where pickles of version 0.1.0 look for the wrappers of users' components."""

from puretok.custom.components import CustomDecoder, CustomNormalizer, CustomPreTokenizer

__all__ = ["CustomDecoder", "CustomNormalizer", "CustomPreTokenizer"]
