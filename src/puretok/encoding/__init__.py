"""The `Encoding` class, its table of columns, truncation and padding."""

from puretok.encoding.encoding import Encoding

__all__ = ["Encoding"]
