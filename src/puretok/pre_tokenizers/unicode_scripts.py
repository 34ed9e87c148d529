"""Words of one writing system each."""

from __future__ import annotations

from itertools import pairwise

from puretok.pre_tokenizers.base import PreTokenizer
from puretok.unicode.scripts import ANY_SCRIPT, script_key


class UnicodeScripts(PreTokenizer):
    """Splits where the script changes. Kana count as Han.

    A space belongs to the word before it, so leading spaces are dropped.
    """

    def _words(self, text: str) -> list[str]:
        starts = []
        current = ANY_SCRIPT
        for at, script in enumerate(map(script_key, text)):
            if script not in (current, ANY_SCRIPT):
                starts.append(at)
                current = script
        return [text[start:stop] for start, stop in pairwise([*starts, len(text)])]
