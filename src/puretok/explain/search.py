"""Finds entries of a vocabulary by text or by id, typed plainly or as a report prints them."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from string import hexdigits

from puretok.explain import writing_systems
from puretok.explain.catalogue import Catalogue
from puretok.text.spelling import readable

_LONGEST_ID = 12
_DASHES = str.maketrans("–—…", "---")
_SIGNS = str.maketrans({"␣": " ", "↵": "\n", "⇥": "\t", "␍": "\r", "◌": None})


def find(catalogue: Catalogue, query: str | int) -> list[int]:
    """Positions in the catalogue, the best matches first."""
    if isinstance(query, int):
        return _between(catalogue, query, query)
    if not query:
        return list(range(len(catalogue.ids)))
    found = [at for low, high in _id_ranges(query) for at in _between(catalogue, low, high)]
    found += _in_block(catalogue, query.strip())
    # A vocabulary may hold the signs themselves, so both readings count.
    for text in filter(None, dict.fromkeys([_unmarked(query), query])):
        found += _by_text(catalogue, text)
    return list(dict.fromkeys(found))


def _id_ranges(query: str) -> list[tuple[int, int]]:
    """Reads `21,127`, `100-110`, `5 … 99` and `670–7991, 13727–21048, …`. Other text has none."""
    ranges = []
    for item in query.strip().removesuffix(", …").split(", "):
        low, dash, high = item.translate(_DASHES).partition("-")
        bounds = [_number(low.strip()), _number((high if dash else low).strip())]
        if bounds[0] is None or bounds[1] is None:
            return []
        ranges.append((bounds[0], bounds[1]))
    return ranges


def _number(text: str) -> int | None:
    digits = text.replace(",", "")
    if not digits.isdecimal() or len(digits) > _LONGEST_ID:
        return None
    return int(digits) if text in (digits, f"{int(digits):,}") else None


def _between(catalogue: Catalogue, low: int, high: int) -> list[int]:
    return list(range(bisect_left(catalogue.ids, low), bisect_right(catalogue.ids, high)))


def _in_block(catalogue: Catalogue, query: str) -> list[int]:
    """The entries of the block whose range is `query`, such as `U+4E00-9FFF`."""
    if not query.startswith("U+"):
        return []
    blocks = filter(None, {each.block for each in catalogue.classes})
    wanted = [block for block in blocks if writing_systems.block_range(block) == query]
    return [at for at, each in enumerate(catalogue.classes) if each.block in wanted]


def _unmarked(query: str) -> str:
    """The text that is printed as `query`, with `␣`, `↵`, `U+00A0` or a closing ellipsis."""
    first, *others = (query.removesuffix("…") or query).translate(_SIGNS).split("U+")
    return first + "".join(map(_with_code_point, others))


def _with_code_point(text: str) -> str:
    # Beyond four digits, only planes 1 and 14 have characters that cannot be seen.
    for digits in (text[:5] if text.startswith(("1BC", "1D1", "134", "E0")) else "", text[:4]):
        if len(digits) >= 4 and not digits.strip(hexdigits):
            return chr(int(digits, 16)) + text[len(digits) :]
    return "U+" + text


def _by_text(catalogue: Catalogue, query: str) -> list[int]:
    """With repeats. It looks in the text and, if none has it, in the spelling: `Ġthe`, `##s`.

    Chinese tokens of GPT-2 are spelt with an `é` or the like, so both at once would be noise.
    """
    texts, folded, wanted = catalogue.texts, catalogue.folded, query.lower()
    found = [at for at, text in enumerate(folded) if wanted in text]
    if not found and "\\x" in wanted:
        texts = folded = list(map(readable, folded))
        found = [at for at, text in enumerate(folded) if wanted in text]
    spelling = catalogue.spelling
    is_marked = spelling.continues(query) or (spelling.suffix and query.endswith(spelling.suffix))
    if not found or is_marked:
        texts = folded = catalogue.tokens
        wanted = query
        found = [at for at, token in enumerate(folded) if wanted in token]
    if not found and is_marked:
        texts = folded = list(map(catalogue.show, range(len(catalogue.ids))))
        found = [at for at, text in enumerate(folded) if wanted in text]
    beginnings = wanted, " " + wanted
    begin = [at for at in found if folded[at].startswith(beginnings)]
    whole = [at for at in begin if folded[at] in beginnings]
    exact = [at for at in whole if texts[at].endswith(query)]
    return exact + whole + begin + found
