"""Asks the reference how it treats every character, through its public components alone.

Nothing here reads the host's Unicode data, so the answers are the same under any Python.
"""

import struct
from collections.abc import Callable, Sequence
from functools import cache

from tokenizers import NormalizedString, normalizers, pre_tokenizers

# Both are control characters that no probed normalizer but BERT's changes or joins to anything.
CONTROL_SEPARATOR = "\x01\x02"
VISIBLE_SEPARATOR = "#!"
BATCH = 4096

ACUTE = "\u0301"
JOINER = "\u200d"
PREPENDED = "\u0600"
PICTOGRAPH = "\xa9"
CONSONANT, VIRAMA = "\u0915", "\u094d"
JAMO_L, JAMO_V, JAMO_T = "\u1100", "\u1161", "\u11a8"


@cache
def all_characters() -> str:
    return "".join(map(chr, [*range(0xD800), *range(0xE000, 0x110000)]))


def batches(chars: Sequence[str]) -> list[Sequence[str]]:
    return [chars[start : start + BATCH] for start in range(0, len(chars), BATCH)]


def each(
    convert: Callable[[str], str],
    chars: Sequence[str],
    before: str = "",
    after: str = "",
    separator: str = VISIBLE_SEPARATOR,
) -> list[str]:
    """`convert(before + char + after)` for each character, in few calls."""
    results: list[str] = []
    for batch in batches(chars):
        text = before + (after + separator + before).join(batch) + after
        results += convert(text).split(separator)
    if len(results) != len(chars):
        raise RuntimeError("The reference changed the separator between two probes.")
    return results


def changes(convert: Callable[[str], str]) -> dict[str, str]:
    """The characters that `convert` changes, and what each becomes."""
    chars = "".join(batch for batch in batches(all_characters()) if convert(batch) != batch)
    return {old: new for old, new in zip(chars, each(convert, chars), strict=True) if old != new}


def isolated(pre_tokenizer: pre_tokenizers.PreTokenizer, filler: str) -> set[str]:
    """The characters that become a piece of their own between two fillers."""
    found: set[str] = set()
    for batch in batches(all_characters()):
        pieces = pre_tokenizer.pre_tokenize_str(filler + filler.join(batch) + filler)
        found.update(piece for piece, _ in pieces if len(piece) == 1)
    return found - {filler}


def dropped(normalizer: normalizers.Normalizer) -> set[str]:
    return {old for old, new in changes(normalizer.normalize_str).items() if not new}


def bert_step(step: str) -> normalizers.Normalizer:
    steps = ("clean_text", "handle_chinese_chars", "strip_accents", "lowercase")
    return normalizers.BertNormalizer(**{name: name == step for name in steps})


CLASSES: dict[str, Callable[[], set[str]]] = {
    "word": lambda: isolated(pre_tokenizers.Whitespace(), "!"),
    "numeric": lambda: isolated(pre_tokenizers.Digits(individual_digits=True), "a"),
    "punctuation": lambda: isolated(pre_tokenizers.Punctuation(), "a"),
    "bert_control": lambda: dropped(bert_step("clean_text")),
    "bert_chinese": lambda: set(changes(bert_step("handle_chinese_chars").normalize_str)),
    "nonspacing_mark": lambda: dropped(bert_step("strip_accents")),
    "combining_mark": lambda: dropped(normalizers.StripAccents()),
}


def lowercase(text: str) -> str:
    return normalizers.Lowercase().normalize_str(text)


def uppercase(text: str) -> str:
    string = NormalizedString(text)
    string.uppercase()
    return string.normalized


@cache
def decompositions(form: str) -> dict[str, str]:
    return changes(getattr(normalizers, form)().normalize_str)


def reordering_marks() -> set[str]:
    """The undecomposable characters with a combining class other than zero."""
    # Between the highest class and the lowest, only a starter keeps the two from changing places.
    highest, lowest = "\u0345", "\u0334"
    chars = all_characters()
    results = each(normalizers.NFD().normalize_str, chars, highest, lowest)
    moved = {
        char
        for char, result in zip(chars, results, strict=True)
        if result != highest + char + lowest
    }
    return moved - decompositions("NFD").keys()


def composing_backwards() -> set[str]:
    """The characters that NFC can fuse with one before them."""
    compose = normalizers.NFC().normalize_str
    parts = decompositions("NFD").values()
    return {char for part in parts if len(compose(part)) == 1 for char in part[1:]}


def scripts() -> list[set[str]]:
    """The groups that `UnicodeScripts` keeps together, without the characters that join any."""
    splitter = pre_tokenizers.UnicodeScripts()
    known = isolated(splitter, "a") | isolated(splitter, "α")
    groups: dict[str, set[str]] = {}
    for run, _ in splitter.pre_tokenize_str("".join(sorted(known))):
        alike = (first for first in groups if len(splitter.pre_tokenize_str(first + run[0])) == 1)
        groups.setdefault(next(alike, run[0]), set()).update(run)
    return list(groups.values())


@cache
def cluster_counter() -> normalizers.Normalizer:
    """A `Precompiled` that writes one character for a cluster of under 6 bytes.

    Of a longer cluster it writes one for each character. Its double array maps every first byte
    to "X", bar those of the separator.
    """
    children, leaf = 256, 512
    units = [0] * 768
    units[0] = children << 10
    units[leaf] = 1 << 31
    for byte in range(3, 256):
        position = children ^ byte
        units[position] = (position ^ leaf) << 10 | 1 << 8 | byte
    return normalizers.Precompiled(struct.pack("<769I", 4 * len(units), *units) + b"X\0")


def _probe(chars: Sequence[str], before: str, after: str, shortened: bool) -> set[str]:
    results = each(cluster_counter().normalize_str, chars, before, after, CONTROL_SEPARATOR)
    length = len(before) + 1 + len(after)
    pairs = zip(chars, results, strict=True)
    return {char for char, result in pairs if (len(result) < length) == shortened}


def shortening(chars: Sequence[str], before: str, after: str) -> set[str]:
    """The characters for which `before + char + after` has a short cluster of several."""
    return _probe(chars, before, after, shortened=True)


def lengthening(chars: Sequence[str], before: str, after: str) -> set[str]:
    """The other characters: those that draw the short cluster of a probe into a long one."""
    return _probe(chars, before, after, shortened=False)


def grapheme_kinds() -> dict[str, set[str]]:
    """The classes of Unicode's grapheme cluster rules, for all but ordinary characters."""
    everything = all_characters()
    attaching = shortening(everything, "a", "")
    prepend = shortening(everything, "", "a")
    # The accents are a short cluster after a control character, or with one ASCII character.
    control = shortening(everything, "", ACUTE * 2) - shortening(everything[:128], "", ACUTE)
    others = attaching | prepend | control
    bases = [char for char in everything if char not in others]

    marks = sorted(attaching - {JOINER})
    extend = lengthening(marks, PICTOGRAPH, JOINER + PICTOGRAPH + ACUTE)
    linker = lengthening(marks, CONSONANT, CONSONANT + ACUTE)
    in_conjunct = lengthening(marks, CONSONANT + VIRAMA, CONSONANT + ACUTE)

    before_vowel = lengthening(bases, "", JAMO_V + ACUTE)
    before_final = lengthening(bases, "", JAMO_T + ACUTE)
    after_vowel = lengthening(sorted(before_final), PREPENDED + JAMO_V, "")
    return {
        "control": control,
        "prepend": prepend,
        "spacing_mark": set(marks) - extend,
        "extend": in_conjunct - linker,
        "extend_outside_conjunct": extend - in_conjunct,
        "linker": linker,
        "consonant": lengthening(bases, "", VIRAMA + CONSONANT + ACUTE),
        "pictograph": lengthening(bases, PICTOGRAPH + JOINER, ""),
        "jamo_l": before_vowel - before_final,
        "jamo_v": after_vowel & before_vowel,
        "jamo_t": after_vowel - before_vowel,
        "syllable_lv": (before_final - after_vowel) & before_vowel,
        "syllable_lvt": before_final - after_vowel - before_vowel,
    }
