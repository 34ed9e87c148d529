"""An `Encoding` in a notebook: a coloured box for each token, with its id beneath."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from puretok.display import markup
from puretok.display.glyphs import counted, escaped, shortened
from puretok.text.byte_alphabet import from_symbols
from puretok.text.spelling import Spelling

MOST_TOKENS = 500
_LONGEST_LABEL = 80


def encoding_html(columns: Mapping[str, list[Any]], windows: int) -> str:
    attended = columns["attention_mask"]
    shown = _without_repeated_padding(attended)
    omitted = len(shown) - MOST_TOKENS
    covered = {
        at: columns["sources"][at][slice(*columns["offsets"][at])] for at in shown[:MOST_TOKENS]
    }
    is_byte_level = any(_is_in_symbols(columns["tokens"][at], covered[at]) for at in covered)
    spelling = Spelling(is_byte_level=is_byte_level, has_byte_tokens=True)
    padding = attended.count(0)
    chips = []
    for at, source in covered.items():
        token, number = columns["tokens"][at], columns["ids"][at]
        if columns["special_tokens_mask"][at]:
            times = f" ×{padding:,}" if padding > 1 and not attended[at] else ""
            label = shortened(token, _LONGEST_LABEL)
            chips.append(markup.chip(label, at, "special", f"{number}{times}"))
            continue
        label, part = _label(token, source, spelling)
        start, end = columns["offsets"][at]
        title = f'{shortened(token, 40)}: characters {start}-{end}, "{shortened(source, 40)}"'
        label = shortened(label, _LONGEST_LABEL)
        chips.append(markup.chip(label, at, under=f"{number}{part}", title=escaped(title)))
        if "\n" in label:
            chips.append("<br>")
    if omitted > 0:
        chips.append(markup.faint(f" … {len(attended) - shown[MOST_TOKENS]:,} more"))
    facts = [counted(len(attended), "token")]
    facts += [f"{padding:,} of them padding"] * bool(padding)
    facts += [counted(windows, "overflow window")] * bool(windows)
    return markup.frame(markup.chip_row("".join(chips)) + markup.faint(", ".join(facts)))


def _without_repeated_padding(attended: list[int]) -> list[int]:
    first_pad = attended.index(0) if 0 in attended else None
    return [at for at, is_real in enumerate(attended) if is_real or at == first_pad]


def _is_in_symbols(token: str, source: str) -> bool:
    """An encoding does not know its tokenizer, but `Ġä¸Ń` over ` 中` shows it is byte-level."""
    data = None if token in source else from_symbols(token)
    return data is not None and not token.isascii() and data.strip() in source.encode()


def _label(token: str, source: str, spelling: Spelling) -> tuple[str, str]:
    """What to call a token. A part of a character shows the whole one, and then its own bytes."""
    if token == source:
        return token, ""
    data = spelling.data(token)
    try:
        return data.decode(), ""
    except UnicodeDecodeError:
        return source, f" ‹{data.hex(' ')}›"
