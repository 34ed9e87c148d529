"""The display of a trace. Long lists are cut short here, and are whole in the data."""

from __future__ import annotations

from collections.abc import Callable

from puretok.common.checks import Json
from puretok.display import blocks as b
from puretok.display.glyphs import counted, marked, shortened

_MOST_CHIPS = 200
_MOST_ROWS = 12
_MOST_MISSES = 6
_OPEN_WORDS = 3
_LONGEST_TEXT = 600


def trace_blocks(trace: Json) -> list[b.Block]:
    texts = trace["texts"]
    blocks: list[b.Block] = [b.Heading("text", counted(sum(map(len, texts)), "character"))]
    blocks += map(_quoted, texts)
    for stage in trace["stages"]:
        title = f"{b.stage_name(stage['stage'])} {stage['name']}".strip()
        blocks.append(b.Heading(title, stage["detail"]))
        if not stage["changed"]:
            blocks.append(b.Note("none" if stage["stage"] == "added_tokens" else "no change"))
            continue
        if stage["stage"] == "model":
            blocks += _reasons(trace)
            blocks.append(
                b.Heading("tokens", f"{len(stage['tokens']):,} from the model, with ids and spans")
            )
        blocks += _output(stage)
    verdict = "the same as the text" if trace["round_trips"] else "differs from the text"
    blocks.append(b.Heading(f"decoder {trace['decoder'] or '(none)'}", verdict))
    blocks += map(_quoted, trace["decoded"])
    return blocks + _flags(trace["flags"], len(texts) > 1)


def _quoted(text: str) -> b.Grid:
    return b.Grid((), [[f'"{shortened(text, _LONGEST_TEXT)}"']])


def _place(record: Json) -> str:
    return "{}:{}".format(*record["span"])


def _output(stage: Json) -> list[b.Block]:
    if "tokens" in stage:
        return [_token_chips(stage["tokens"], with_spans=stage["stage"] == "model")]
    pieces = stage["pieces"]
    chips = [
        b.chip(piece["text"], "quiet" if piece["id"] is None else "special", _place(piece))
        for piece in pieces[:_MOST_CHIPS]
    ]
    blocks: list[b.Block] = [b.Chips(chips, len(pieces) - len(chips))]
    if stage["name"] == "ByteLevel":
        spelt = " ".join(piece["piece"] for piece in pieces[:_MOST_CHIPS])
        blocks.append(b.Note(f"in byte symbols: {shortened(spelt, _MOST_CHIPS)}"))
    elif edits := list(dict.fromkeys((e["before"], e["after"]) for e in stage.get("edits", ()))):
        shown = [f"{_brief(was)} → {_brief(now)}" for was, now in edits[:_MOST_ROWS]]
        blocks.append(b.Note("edits: " + ", ".join(shown + ["…"] * (len(edits) > _MOST_ROWS))))
    return blocks


def _brief(text: str) -> str:
    return marked(shortened(text, 24)) or "nothing"


def _token_chips(tokens: list[Json], with_spans: bool) -> b.Chips:
    """A token that was put in many times over, as padding is, stands once."""
    chips: list[b.Chip] = []
    repeats = 1
    for at, token in enumerate(tokens):
        if at and token["sequence"] is None and token == tokens[at - 1]:
            repeats += 1
            chips[-1] = chips[-1]._replace(under=f"{token['id']} ×{repeats:,}")
        elif len(chips) == _MOST_CHIPS:
            return b.Chips(chips, len(tokens) - at)
        else:
            repeats = 1
            chips.append(b.token_chip(token)._replace(place=_place(token) * with_spans))
    return b.Chips(chips)


def _reasons(trace: Json) -> list[b.Block]:
    """A word that comes again is explained once. The first few split or unknown start open."""
    blocks: list[b.Block] = []
    whole: list[b.Chip] = []
    seen = set()
    notes: dict[str, str] = {}
    opened = 0
    for word in trace["words"]:
        key = word["text"].strip(), *(token["id"] for token in word["tokens"])
        if key in seen:
            continue
        seen.add(key)
        content = _REASONS[word["method"]](word)
        is_notable = len(word["tokens"]) > 1 or any(token["unknown"] for token in word["tokens"])
        if not content and not is_notable:
            whole += (b.token_chip(token, with_id=False) for token in word["tokens"])
            continue
        is_open = bool(content) and is_notable and opened < _OPEN_WORDS
        opened += is_open
        summary = b.Chips([b.token_chip(token, with_id=False) for token in word["tokens"]])
        title = marked(shortened(word["text"], 40))
        if word["part"] is not None:
            title += " (part {} of the word at {}:{})".format(word["part"] + 1, *word["word_span"])
        blocks.append(b.Fold(title, summary, content, is_open))
        # Each kind of note is given once. Its first word is only an example.
        for note in word["notes"]:
            notes.setdefault(note.partition(" is ")[2], note)
    if whole:
        blocks.insert(0, b.Grid((), [["found whole:", b.Chips(whole)]]))
    blocks += map(b.Note, notes.values())
    if rest := trace["unexplained_tokens"]:
        blocks.append(b.Note(f"… and {counted(rest, 'more token')}: raise the limit on words"))
    return blocks


def _merges(word: Json) -> list[b.Grid | b.Note]:
    def state(symbols: list[str], new: int | None) -> b.Chips:
        looks = ("new" if at == new else "quiet" for at in range(len(symbols)))
        return b.Chips(list(map(b.chip, symbols, looks)))

    merges = word["merges"]
    if not merges:
        return [b.Note("no merge applies")] if len(word["symbols"]) > 1 else []
    shown = merges[: 3 * _MOST_ROWS]
    rows: list[list[b.Cell]] = [["rank", state(word["symbols"], None)]]
    rows += [[step["rank"], state(step["symbols"], step["at"])] for step in shown]
    rest = len(merges) - len(shown)
    return [b.Grid((), rows), *[b.Note(f"… and {counted(rest, 'more merge')}")] * bool(rest)]


def _longest_match(word: Json) -> list[b.Grid | b.Note]:
    attempts = word["attempts"]
    if len(attempts) == 1 and not attempts[0]["missed"]:
        return []
    rows: list[list[b.Cell]] = []
    for attempt in attempts:
        missed = attempt["missed"]
        if len(missed) > _MOST_MISSES:
            missed = [*missed[:2], "…", *missed[-3:]]
        found = (
            "nothing" if attempt["found"] is None else b.Chips([b.chip(attempt["found"], "new")])
        )
        rows.append([found, b.Chips([b.chip(text, "missed") for text in missed])])
    grid = b.Grid(("found", "after trying, longest first"), rows)
    if attempts[-1]["found"] is None:
        return [grid, b.Note("no piece fits there, so the whole word is unknown")]
    return [grid]


def _best_path(word: Json) -> list[b.Grid | b.Note]:
    def row(label: str, split: Json, look: str) -> list[b.Cell]:
        chips = [
            b.chip(piece["text"], look if piece["known"] else "unknown", f"{piece['score']:.2f}")
            for piece in split["path"]
        ]
        return [label, f"{split['score']:.2f}", b.Chips(chips)]

    rows = [row("best", word, "")]
    rows += [row("or", other, "quiet") for other in word["alternatives"]]
    return [b.Grid((), rows, figures=[1])]


_REASONS: dict[str, Callable[[Json], list[b.Grid | b.Note]]] = {
    "merges": _merges,
    "longest_match": _longest_match,
    "best_path": _best_path,
    "too_long": lambda word: [b.Note(f"unknown, being over {word['limit']} characters long")],
    "lookup": lambda word: [],
}


def _flags(flags: list[Json], is_pair: bool) -> list[b.Block]:
    if not flags:
        return [b.Heading("flags", "nothing is unknown and no character was dropped")]
    # Line ends that a pre-tokenizer drops must not crowd out what matters more.
    ordered = sorted(flags, key=lambda flag: flag["text"].isspace())
    rows: list[list[b.Cell]] = [
        [
            flag["kind"],
            ("pair " if is_pair and flag["sequence"] else "") + _place(flag),
            f"{b.stage_name(flag['stage'])} {flag['name']}".strip(),
            b.Chips([b.chip(shortened(flag["text"], 40), "unknown")]),
        ]
        for flag in ordered[:_MOST_ROWS]
    ]
    rest = len(flags) - len(rows)
    return [b.Heading("flags"), b.Grid((), rows), *[b.Note(f"… and {rest:,} more")] * bool(rest)]
