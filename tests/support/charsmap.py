"""Writes small SentencePiece character maps, so that no model's map need be copied."""

import struct

KEY_ENDS = 1 << 8
LEAF = 1 << 31
RULES = {"Ａ": "A", "ﬁ": "fi", "\r": " ", "\n": " ", "\x01": "", "e\u0301": "é", "ª": "a"}


def charsmap(rules=RULES):
    """Each node's children get a block of 256 units, which is wasteful but plain."""
    units = [256 << 10] + [0] * 511
    strings = b""
    for key, replacement in rules.items():
        block = 256
        for byte in key.encode():
            node = block ^ byte
            if not units[node]:
                units[node] = (node ^ len(units)) << 10 | byte
                units += [0] * 256
            block = node ^ units[node] >> 10
        units[node] |= KEY_ENDS
        units[block] = LEAF | len(strings)
        strings += replacement.encode() + b"\0"
    return struct.pack(f"<I{len(units)}I", 4 * len(units), *units) + strings
