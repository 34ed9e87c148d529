"""Sorts characters and tokens by script and by Unicode block, using the pinned tables."""

from __future__ import annotations

from bisect import bisect_right
from functools import cache
from itertools import chain

from puretok.unicode.charset import CharSet
from puretok.unicode.properties import named

_SCRIPTS = """Adlam, Ahom, Anatolian Hieroglyphs, Arabic, Armenian, Avestan, Balinese, Bamum,
Bassa Vah, Batak, Bengali, Bhaiksuki, Bopomofo, Brahmi, Braille, Buginese, Buhid,
Canadian Aboriginal, Carian, Caucasian Albanian, Chakma, Cham, Cherokee, Chorasmian, Coptic,
Cuneiform, Cypriot, Cypro-Minoan, Cyrillic, Deseret, Devanagari, Dives Akuru, Dogra, Duployan,
Egyptian Hieroglyphs, Elbasan, Elymaic, Ethiopic, Garay, Georgian, Glagolitic, Gothic, Grantha,
Greek, Gujarati, Gunjala Gondi, Gurmukhi, Gurung Khema, Han, Hangul, Hanifi Rohingya, Hanunoo,
Hatran, Hebrew, Hiragana, Imperial Aramaic, Inscriptional Pahlavi, Inscriptional Parthian,
Javanese, Kaithi, Kannada, Katakana, Kawi, Kayah Li, Kharoshthi, Khitan Small Script, Khmer, Khojki,
Khudawadi, Kirat Rai, Lao, Latin, Lepcha, Limbu, Linear A, Linear B, Lisu, Lycian, Lydian, Mahajani,
Makasar, Malayalam, Mandaic, Manichaean, Marchen, Masaram Gondi, Medefaidrin, Meetei Mayek,
Mende Kikakui, Meroitic Cursive, Meroitic Hieroglyphs, Miao, Modi, Mongolian, Mro, Multani, Myanmar,
Nabataean, Nag Mundari, Nandinagari, New Tai Lue, Newa, Nko, Nushu, Nyiakeng Puachue Hmong, Ogham,
Ol Chiki, Ol Onal, Old Hungarian, Old Italic, Old North Arabian, Old Permic, Old Persian,
Old Sogdian, Old South Arabian, Old Turkic, Old Uyghur, Oriya, Osage, Osmanya, Pahawh Hmong,
Palmyrene, Pau Cin Hau, Phags-pa, Phoenician, Psalter Pahlavi, Rejang, Runic, Samaritan, Saurashtra,
Sharada, Shavian, Siddham, SignWriting, Sinhala, Sogdian, Sora Sompeng, Soyombo, Sundanese, Sunuwar,
Syloti Nagri, Syriac, Tagalog, Tagbanwa, Tai Le, Tai Tham, Tai Viet, Takri, Tamil, Tangsa, Tangut,
Telugu, Thaana, Thai, Tibetan, Tifinagh, Tirhuta, Todhri, Toto, Tulu-Tigalari, Ugaritic, Vai,
Vithkuqi, Wancho, Warang Citi, Yezidi, Yi, Zanabazar Square"""

# The blocks that vocabularies draw on most.
_BLOCKS = """Basic Latin, Latin-1 Supplement, Latin Extended-A, Latin Extended-B, IPA Extensions,
Combining Diacritical Marks, Greek and Coptic, Cyrillic, Armenian, Hebrew, Arabic, Devanagari,
Bengali, Gurmukhi, Gujarati, Oriya, Tamil, Telugu, Kannada, Malayalam, Sinhala, Thai, Lao, Tibetan,
Myanmar, Georgian, Hangul Jamo, Ethiopic, Khmer, Latin Extended Additional, Greek Extended,
General Punctuation, Arrows, Mathematical Operators, Box Drawing, Geometric Shapes,
Miscellaneous Symbols, Dingbats, CJK Symbols and Punctuation, Hiragana, Katakana, Bopomofo,
CJK Unified Ideographs Extension A, CJK Unified Ideographs, Hangul Syllables, Private Use Area,
CJK Compatibility Ideographs, Halfwidth and Fullwidth Forms, Mathematical Alphanumeric Symbols,
Miscellaneous Symbols and Pictographs, Emoticons, CJK Unified Ideographs Extension B"""

# What characters of no script are called. A token of several of these takes the first.
_SHARED = {
    "Emoji": ("Emoji_Presentation", "Emoji_Modifier"),
    "Numbers": ("N",),
    "Symbols": ("S", "L"),
    "Punctuation": ("P",),
    "Marks": ("M",),
    "White space": ("White_Space",),
}
_JAPANESE = {"Han", "Hiragana", "Katakana"}
BYTES = "Bytes"
MARKERS = "Markers"
OTHER = "Other"
_STRAY_BYTES = range(0xDC80, 0xDD00)


def _chars(name: str) -> CharSet:
    chars = named(name)
    assert chars is not None, name
    return chars


class _Ranges:
    """Finds which of some disjoint sets holds a code point."""

    def __init__(self, names: str, prefix: str) -> None:
        self.sets = {name: _chars(prefix + name) for name in map(str.strip, names.split(","))}
        self._ranges = sorted(
            chain.from_iterable(
                ((start, stop, name) for start, stop in chars.ranges())
                for name, chars in self.sets.items()
            )
        )
        self._starts = [start for start, _, _ in self._ranges]

    def find(self, code: int) -> str | None:
        start, stop, name = self._ranges[bisect_right(self._starts, code) - 1]
        return name if start <= code < stop else None


@cache
def _tables() -> tuple[_Ranges, _Ranges, list[tuple[str, CharSet]]]:
    shared = [(name, _chars(each)) for name, members in _SHARED.items() for each in members]
    return _Ranges(_SCRIPTS, ""), _Ranges(_BLOCKS, "In"), shared


def classify(code: int) -> tuple[str, str | None]:
    """A character's script, and its block if that is a common one."""
    if code in _STRAY_BYTES:
        return BYTES, None
    scripts, blocks, shared = _tables()
    script = scripts.find(code) or next((n for n, chars in shared if chr(code) in chars), OTHER)
    return script, blocks.find(code)


def script_of_token(scripts: set[str]) -> str:
    """Letters decide, so `'s` is Latin. `scripts` are those of the token's characters."""
    if BYTES in scripts:
        return BYTES
    letters = scripts - _SHARED.keys() - {OTHER}
    if len(letters) > 1:
        return "Japanese mix" if letters <= _JAPANESE else "Mixed"
    return letters.pop() if letters else next((name for name in _SHARED if name in scripts), OTHER)


def block_range(block: str) -> str:
    start, stop = _tables()[1].sets[block].bounds
    return f"U+{start:04X}-{stop - 1:04X}"
