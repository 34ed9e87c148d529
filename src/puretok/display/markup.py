"""The HTML that all notebook displays share.

Styles are inline, since notebooks strip style sheets from output they did not run themselves.
Colours are translucent and text inherits its own, so a light and a dark theme both work.
"""

from __future__ import annotations

from puretok.display.glyphs import marked

MONOSPACE = "font-family:ui-monospace,Menlo,Consolas,monospace"
RULE = "1px solid rgba(128,128,128,.3)"
TINTS = ("66,133,244", "236,160,20", "30,170,120", "170,100,230", "20,175,205")

_RED = "230,70,60"
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;"})
_SMALL = '<small style="display:block;font-size:10px">'
_LOOKS = {
    "special": "border:1px dashed rgba(128,128,128,.9)",
    "unknown": f"border:1px solid rgb({_RED});outline:1px solid rgb({_RED});"
    f"background:rgba({_RED},.2)",
    "missed": "border:1px dotted rgba(128,128,128,.6);opacity:.65;text-decoration:line-through",
    "quiet": "border:1px solid rgba(128,128,128,.5)",
    "new": f"border:1px solid rgb({TINTS[0]});background:rgba({TINTS[0]},.28);font-weight:700",
}


def escape(text: str) -> str:
    # With the dollar sign in an element of its own, MathJax cannot pair it with another.
    return text.translate(_ENTITIES).replace("$", "<span>$</span>")


def frame(content: str) -> str:
    return (
        '<div class="puretok tex2jax_ignore mathjax_ignore" dir="ltr" style="font:13px/1.45 '
        f'system-ui,sans-serif;text-align:left">{content}</div>'
    )


def faint(text: str) -> str:
    return f'<span style="opacity:.7">{escape(text)}</span>'


def chip(
    text: str, number: int, look: str = "", under: str = "", title: str = "", place: str = ""
) -> str:
    """A boxed token, with notes below it. Without a `look`, `number` picks its colour."""
    tint = TINTS[number % len(TINTS)]
    style = _LOOKS.get(look) or f"border:1px solid rgba({tint},.8);background:rgba({tint},.2)"
    tooltip = f' title="{title.translate(_ENTITIES)}"' if title else ""
    label = escape(marked(text)) or "&nbsp;"
    note = "".join(f"{_SMALL}{faint(line)}</small>" for line in (under, place) if line)
    return (
        f'<span{tooltip} style="display:inline-block;margin:1px;padding:0 4px;border-radius:4px;'
        f'text-align:center;vertical-align:top;overflow-wrap:anywhere;{style}">'
        f"{label}{note}</span>"
    )


def chip_row(chips: str) -> str:
    return f'<div style="{MONOSPACE}">{chips}</div>'
