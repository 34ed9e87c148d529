"""The frozen form of a tokenizer's parts, which does the encoding.

`stages` defines the tokens of a text. `cached_ids` and `cached_offsets` give the same ones faster
where they can prove that. `finishing` truncates, post-processes and pads them.
"""
