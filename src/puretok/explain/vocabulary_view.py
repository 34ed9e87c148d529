"""The displays of a vocabulary's summary and of a search."""

from __future__ import annotations

from puretok.common.checks import Json
from puretok.display import blocks as b
from puretok.display.glyphs import counted, marked, shortened
from puretok.explain.catalogue import KINDS
from puretok.explain.composition import LONGEST_COUNTED

_MOST_SCRIPTS = 14
_MOST_BLOCKS = 6
_MOST_ENTRIES = 5
_LONGEST_ENTRY = 40
_LONGEST_EXAMPLES = 18


def report_blocks(report: Json) -> list[b.Block]:
    steps = [
        [b.stage_name(step["stage"]), step["name"], step["detail"]] for step in report["pipeline"]
    ]
    blocks: list[b.Block] = [b.Heading("pipeline"), b.Grid((), steps)]
    if not report["size"]:
        return [*blocks, b.Heading("vocabulary", "empty")]
    kinds = [kind for kind in KINDS if report["kinds"][kind]]
    return [
        *blocks,
        *_roles(report),
        *_scripts(report, kinds),
        *_blocks(report["blocks"], kinds),
        *_id_ranges(report["scripts"]),
        *_lengths(report["lengths"]),
    ]


def _roles(report: Json) -> list[b.Block]:
    first, last = (
        f"{marked(shortened(entry['text'], _LONGEST_ENTRY))} {entry['id']}"
        for entry in (report["first"], report["last"])
    )
    size = f"{report['size']:,} {'entry' if report['size'] == 1 else 'entries'}"
    gaps = f", with {counted(report['missing_ids'], 'id')} missing" * bool(report["missing_ids"])
    roles = dict(report["roles"])
    if roles["added"] == roles["special"]:
        del roles["special"]
        roles = {"special, added": roles.pop("added"), **roles}
    rows: list[list[b.Cell]] = []
    for role, members in roles.items():
        chips = [
            b.Chip(shortened(entry["text"], _LONGEST_ENTRY), "special", str(entry["id"]))
            for entry in members["entries"][:_MOST_ENTRIES]
        ]
        rows.append([role, members["count"], b.Chips(chips, members["count"] - len(chips))])
    return [b.Heading("vocabulary", f"{size}, from {first} to {last}{gaps}"), b.Grid((), rows)]


def _scripts(report: Json, kinds: list[str]) -> list[b.Block]:
    scripts, size = report["scripts"], report["size"]
    shown = scripts[:_MOST_SCRIPTS]
    if len(scripts) > len(shown):
        rest = scripts[len(shown) :]
        totals = {kind: sum(row["kinds"][kind] for row in rest) for kind in KINDS}
        shown.append({"name": f"{len(rest)} more", "count": sum(totals.values()), "kinds": totals})
    top = max(row["count"] for row in shown)

    def line(row: Json, bar: b.Bar | None) -> list[b.Cell]:
        counts = [row["kinds"][kind] or None for kind in kinds]
        return [row["name"], row["count"], b.percent(row["count"], size), *counts, bar]

    rows = [line(row, b.Bar([row["kinds"][kind] / top for kind in kinds])) for row in shown]
    rows.append(line({"name": "all", "count": size, "kinds": report["kinds"]}, None))
    return [
        b.Heading("scripts", "by kind: one character, several, a word's continuation, and so on"),
        b.Grid(("script", "entries", "share", *kinds, ""), rows, figures=[2]),
        b.Legend(kinds),
    ]


def _blocks(blocks: list[Json], kinds: list[str]) -> list[b.Block]:
    kinds = [kind for kind in kinds if kind not in ("bytes", "marker")]
    extras = ["mirrors", "longest"] if "continuation" in kinds else ["longest"]
    rows = [
        [row["name"], row["range"], *(row["kinds"][kind] for kind in kinds), *map(row.get, extras)]
        for row in blocks[:_MOST_BLOCKS]
    ]
    detail = "the largest" + "; a mirror continues what is also an entry" * (len(extras) > 1)
    table = b.Grid(("block", "range", *kinds, *extras), rows)
    return [b.Heading("Unicode blocks", detail), table] if rows else []


def _id_ranges(scripts: list[Json]) -> list[b.Block]:
    rows: list[list[b.Cell]] = []
    for row in scripts[:_MOST_SCRIPTS]:
        examples = row["examples"][::2]
        if sum(map(len, examples)) > _LONGEST_EXAMPLES:
            examples = [min(row["examples"], key=len)]
        cells = b.Spread(row["spread"]), b.plain(examples, _LONGEST_EXAMPLES)
        rows.append([row["name"], _whereabouts(row), row["range_count"], *cells])
    header = "script", "ids", "runs", "from the first id to the last", "examples"
    return [b.Heading("ids by script"), b.Grid(header, rows)]


def _whereabouts(script: Json) -> str:
    """Its two longest runs if they hold nearly all of it, or else its first and last id."""
    spans = sorted(sorted(script["ranges"], key=lambda span: span[0] - span[1])[:2])
    if sum(high + 1 - low for low, high in spans) < 0.9 * script["count"]:
        return f"{script['first_id']} … {script['last_id']}"
    listed = [f"{low}-{high}" if low < high else str(low) for low, high in spans]
    return ", ".join(listed + ["…"] * (script["range_count"] > len(spans)))


def _lengths(lengths: Json) -> list[b.Block]:
    counts = lengths["counts"]
    if not any(counts):
        return []
    used = max(length for length, count in enumerate(counts, 1) if count)
    rows: list[list[b.Cell]] = [
        [f"{length}{'+' * (length == LONGEST_COUNTED)}", count, b.Bar([count / max(counts)])]
        for length, count in enumerate(counts[:used], 1)
    ]
    longest = b.plain([entry["text"] for entry in lengths["longest"]], _LONGEST_ENTRY)
    return [
        b.Heading("lengths", f"{lengths['mean']:.2f} characters on average"),
        b.Grid(("characters", "entries", ""), rows, figures=[0]),
        b.Grid((), [["longest", longest]]),
    ]


def matches_blocks(page: Json) -> list[b.Block]:
    entries, total, offset = page["entries"], page["total"], page["offset"]
    title = f"{total:,} {'match' if total == 1 else 'matches'}"
    if not entries:
        return [b.Heading(title, f"none from offset {offset:,}" * bool(total))]
    rows: list[list[b.Cell]] = [
        [
            str(entry["id"]),
            b.plain([entry["text"]], _LONGEST_ENTRY),
            marked(shortened(entry["token"], _LONGEST_ENTRY)) * (entry["token"] != entry["text"]),
            entry["script"],
            ", ".join([entry["kind"], *entry["roles"]]),
        ]
        for entry in entries
    ]
    part = f"{offset + 1:,} to {offset + len(entries):,}" * (len(entries) < total)
    spelt = "spelt" * any(row[2] for row in rows)
    return [b.Heading(title, part), b.Grid(("id", "text", spelt, "script", "kind"), rows, [0])]
