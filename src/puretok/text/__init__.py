"""Aligned text, the byte alphabet, token spellings, and where text can be cut."""
