"""The frozen form of a tokenizer's parts, which does the encoding.

`stages` defines the tokens of a text. `cached` gives the same ones faster where it can prove
that. `finishing` truncates, post-processes and pads them.
"""
