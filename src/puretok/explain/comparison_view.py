"""The display of a comparison."""

from __future__ import annotations

from puretok.common.checks import Json
from puretok.display import blocks as b
from puretok.display.glyphs import counted, shortened
from puretok.explain.catalogue import KINDS

_MOST_SCRIPTS = 10
_LONGEST_TOKEN = 24
_MOST_TOKENS = 12
_LONGEST_LABEL = 8
_STAGES = ("normalizer", "pre_tokenizer", "model")


def comparison_blocks(comparison: Json) -> list[b.Block]:
    sides = comparison["sides"]
    names = [side["name"] for side in sides]
    blocks: list[b.Block] = [b.Heading("tokenizers")]
    # Tables and splits need short names that differ.
    is_usable = max(map(len, names)) <= _LONGEST_LABEL and names[0] != names[1]
    labels = names if is_usable else ["A", "B"]
    rows = []
    for label, side in zip(labels, sides, strict=True):
        steps = _pipeline(side["pipeline"])
        rows += [[label, steps]] if label == side["name"] else [[label, side["name"]], ["", steps]]
    blocks.append(b.Grid((), rows))
    blocks += _vocabularies(sides, labels)
    blocks += _scripts(comparison["scripts"], [side["size"] for side in sides], labels)
    blocks += _overlap(comparison["overlap"], labels)
    for text in comparison["texts"]:
        blocks += _text(text, labels)
    return blocks


def _pipeline(steps: list[Json]) -> str:
    return " → ".join(step["name"] for step in steps if step["stage"] in _STAGES)


def _vocabularies(sides: list[Json], labels: list[str]) -> list[b.Block]:
    rows = [["entries", *(side["size"] for side in sides)]]
    for group, names in (("kinds", KINDS), ("roles", ("special", "unused"))):
        counts = {name: [side[group][name] for side in sides] for name in names}
        rows += [[name, *pair] for name, pair in counts.items() if any(pair)]
    rows.append(["mean length", *(f"{side['mean_length']:.2f}" for side in sides)])
    return [b.Heading("vocabularies"), b.Grid(("", *labels), rows)]


def _scripts(scripts: list[Json], sizes: list[int], labels: list[str]) -> list[b.Block]:
    counts = {row["name"]: row["counts"] for row in scripts[:_MOST_SCRIPTS]}
    if rest := scripts[_MOST_SCRIPTS:]:
        counts[f"{len(rest)} more"] = [sum(row["counts"][side] for row in rest) for side in (0, 1)]
    rows = []
    for name, pair in counts.items():
        row: list[b.Cell] = [name]
        for count, size in zip(pair, sizes, strict=True):
            row += [count, b.percent(count, size) * bool(count), b.Bar([count / (size or 1)])]
        rows.append(row)
    header = "", labels[0], "", "", labels[1], "", ""
    return [b.Heading("scripts"), b.Grid(header, rows, figures=[2, 5])]


def _overlap(overlap: Json, labels: list[str]) -> list[b.Block]:
    shared, (only_a, only_b) = overlap["shared"], overlap["only"]
    rows: list[list[b.Cell]] = [
        ["shared", *shared["entries"], b.plain(shared["examples"], 12)],
        [f"only in {labels[0]}", only_a["count"], None, b.plain(only_a["examples"], 12)],
        [f"only in {labels[1]}", None, only_b["count"], b.plain(only_b["examples"], 12)],
    ]
    detail = f"by the text they stand for; {overlap['same_id']:,} shared ones have the same id"
    blocks: list[b.Block] = [b.Heading("tokens", detail), b.Grid(("", *labels, ""), rows)]
    if len(set(shared["entries"])) > 1:
        blocks.append(b.Note("the shared counts differ where several entries stand for one text"))
    return blocks


def _text(text: Json, labels: list[str]) -> list[b.Block]:
    def figures(label: str, side: Json) -> list[b.Cell]:
        density, hidden = side["characters_per_token"], side["unknown_characters"]
        unknown = f"{b.percent(side['unknown_rate'])} of tokens, "
        unknown += f"{b.percent(hidden, text['characters'])} of characters"
        return [
            label,
            side["tokens"],
            None if density is None else f"{density:.2f}",
            "yes" if side["round_trips"] else "no",
            unknown if side["unknown"] else "none",
        ]

    header = "", "tokens", "characters per token", "round-trips", "unknown"
    size = f"{counted(text['characters'], 'character')}, {counted(text['bytes'], 'byte')}"
    blocks: list[b.Block] = [
        b.Heading(shortened(text["name"], 80), f"{size}; no special tokens are added"),
        b.Grid(header, list(map(figures, labels, text["sides"])), figures=[2]),
    ]
    total, groups = text["group_count"], text["groups"]
    if groups:
        detail = f"{total - text['same_count']:,} of {total:,} stretches differ, and are underlined"
        if text["same_count"] == total:
            detail = "the same throughout"
        detail += f"; here are the first {len(groups):,}" * (len(groups) < total)
        blocks += [b.Heading("splits", detail), b.Pairs(labels, list(map(_group, groups)))]
    return blocks


def _group(group: Json) -> tuple[list[b.Chip], list[b.Chip], bool]:
    """One unknown token can face a whole paragraph, so a side is cut short."""

    def chips(tokens: list[Json]) -> list[b.Chip]:
        look = "quiet" if group["same"] else ""
        shown = [
            b.Chip(
                shortened(token["text"], _LONGEST_TOKEN), "unknown" if token["unknown"] else look
            )
            for token in tokens[:_MOST_TOKENS]
        ]
        rest = len(tokens) - len(shown)
        return shown + [b.Chip(f"…+{rest:,}", "special")] * bool(rest)

    return chips(group["tokens"][0]), chips(group["tokens"][1]), group["same"]
