// The Trace view: the text after each stage of the pipeline. Pointing at a piece lights its source.

import { measure } from "puretok/internal";
import { byId, dataAt, el, fill, notify, plural } from "../dom.js";
import { Editor } from "../editor/editor.js";
import { live } from "../live.js";
import { engine } from "../python.js";
import { state, watchIn } from "../state.js";
import { chip, chipRow, colour, shorten, visible } from "../tokens/visible.js";
import { stageName } from "./charts.js";
import { reasons } from "./trace-reasons.js";

/** @import { Flag, Piece, Placed, Token, Trace, TracedStage, Word } from "./results.js" */

const MOST_EDITS = 16;
const FLAGS = { unknown: "Unknown", lost: "Lost", truncated: "Cut off" };

/** The attribute by which a chip lights its span. */
const sourced = (/** @type {Placed} */ { span, sequence }) => ({
  "data-span": sequence === null ? null : span.join(),
});

/**
 * Each token's class. What the post-processor adds takes no colour, so a token keeps its own.
 * @param {Token[]} tokens
 */
function looks(tokens) {
  let own = 0;
  return tokens.map(({ sequence, unknown }) => {
    if (sequence === null) return "special";
    const look = colour(own++);
    return unknown ? "unknown" : look;
  });
}

/**
 * @param {Token[]} tokens
 * @param {Word[]} words Their tokens are, in order, those of `tokens` that the model gave.
 */
function tokenChips(tokens, words) {
  const look = looks(tokens);
  const reasonsOf = words.flatMap((word, index) => word.tokens.map(() => index));
  let explained = 0;
  return tokens.map((token, at) => {
    const attributes = {
      ...sourced(token),
      title: token.token,
      "data-reason": token.added ? null : reasonsOf[explained++],
    };
    return chip(token.text, token.added ? "special" : look[at], token.id, attributes);
  });
}

const pieceChip = (/** @type {Piece} */ piece) =>
  chip(piece.text, piece.id === null ? "plain" : "special", piece.span.join("–"), sourced(piece));

/** @type {(title: string, name: string | null, detail: string | null, ...content: unknown[]) => HTMLElement} */
function row(title, name, detail, ...content) {
  const heading = el(
    "div",
    {},
    el("h3", {}, title),
    name && el("code", {}, name),
    detail && el("p.hint", {}, detail),
  );
  return el("li.stage", {}, heading, el("div.stack", {}, content));
}

/** @param {TracedStage} stage */
function edits(stage) {
  const distinct = [
    ...new Map(stage.edits?.map((edit) => [`${edit.before}\0${edit.after}`, edit])).values(),
  ];
  const shown = distinct
    .slice(0, MOST_EDITS)
    .map((edit) =>
      el(
        "span",
        sourced(edit),
        visible(shorten(edit.before, 40)),
        " → ",
        edit.after ? visible(shorten(edit.after, 40)) : el("em", {}, "nothing"),
      ),
    );
  return shown.length > 0 && el("p.row.edits", {}, shown, distinct.length > MOST_EDITS && "…");
}

/**
 * Each kind of note is given once. Its first word is only an example.
 * @param {Word[]} words
 */
function modelNotes(words) {
  const all = words.flatMap(({ notes }) => notes);
  const kinds = Map.groupBy(all, (note) => note.slice(note.indexOf(" is ")));
  return [...kinds.values()].map(([note]) => el("p.hint", {}, note));
}

/** @type {(stage: TracedStage, words: Word[]) => HTMLElement} */
function stageRow(stage, words) {
  const unchanged = el("p.hint", {}, stage.stage === "added_tokens" ? "None found" : "No change");
  const output = stage.tokens ? tokenChips(stage.tokens, words) : stage.pieces.map(pieceChip);
  const notes = stage.stage === "model" && modelNotes(words);
  return row(
    stageName(stage.stage),
    stage.name,
    stage.detail,
    stage.changed ? [chipRow(output), edits(stage), notes] : unchanged,
  );
}

/** @param {Trace} trace */
function decoderRow({ decoder, decoded, round_trips }) {
  const verdict = round_trips ? "The same as the text" : "Differs from the text";
  return row(
    "Decoder",
    decoder || "none",
    null,
    el("p.decoded", { dir: "auto" }, decoded[0]),
    el("p.hint", {}, verdict),
  );
}

/** @param {Trace} trace */
function flagRow({ flags }) {
  const groups = Map.groupBy(
    flags,
    ({ kind, stage }) => `${FLAGS[kind]} in the ${stageName(stage).toLowerCase()}`,
  );
  /** @param {[string, Flag[]]} group */
  function line([heading, members]) {
    const chips = members
      .slice(0, MOST_EDITS)
      .map((flag) => chip(shorten(flag.text, 40), "unknown", null, sourced(flag)));
    const more =
      members.length > MOST_EDITS && el("span.hint", {}, `and ${members.length - MOST_EDITS} more`);
    return el("p.row.flags", {}, el("span", {}, heading), chips, more);
  }
  const none = el("p.hint", {}, "Nothing is unknown, and no character was lost");
  return row("Flags", null, null, flags.length ? [...groups].map(line) : none);
}

/**
 * A button for each word. The parts of a long one stand together in a box.
 * @param {Word[]} words
 */
function wordButtons(words) {
  const buttons = words.map((word, index) => ({
    word: word.word,
    button: el(
      "button.small",
      { type: "button", "data-reason": index, ...sourced(word) },
      visible(shorten(word.text, 40)),
    ),
  }));
  return [...Map.groupBy(buttons, ({ word }) => word).values()].map((parts) => {
    if (parts.length === 1) return parts[0].button;
    const caption = `One word, in ${parts.length} parts`;
    return el(
      "div.chips.parts",
      { role: "group", "aria-label": caption },
      el("span.hint", {}, caption),
      parts.map(({ button }) => button),
    );
  });
}

/** @param {Trace} trace */
function limitNote({ texts, untraced }) {
  if (!untraced) return null;
  if (texts[0]) return `Only the start is traced: ${plural(untraced, "more character")} follow.`;
  return "This text is too long to trace, and no short start of it gives the same tokens.";
}

export function start() {
  const [box, stages] = [byId("trace-text"), byId("stages")];
  const [buttons, reasoning] = [
    el("div.chips.words", { role: "group", "aria-label": "Words" }),
    el("div.reasoning"),
  ];
  /** @type {Word[]} */
  let words = [];
  let { units } = measure("");
  const inUnits = (/** @type {number[]} */ [start, end]) => ({
    start: units[start],
    end: units[end],
  });

  /** @param {number} index */
  function explainWord(index) {
    const word = words[index];
    if (!word) return;
    buttons.querySelectorAll("button").forEach((button, at) => {
      button.setAttribute("aria-pressed", String(at === index));
    });
    const part =
      word.part !== null &&
      `Part ${word.part + 1} of one long word. It is cut here only to be shown.`;
    fill(reasoning, part && el("p", {}, part), reasons(word));
  }

  const wordAt = (/** @type {number} */ caret) =>
    words.findLastIndex(({ span }) => inUnits(span).start < caret);
  const editor = new Editor(box, {
    onHover() {},
    onCaret: (/** @type {number} */ caret) => explainWord(wordAt(caret)),
  });

  function wordsRow() {
    fill(buttons, wordButtons(words));
    // Unless the user is typing a word, the one cut into most pieces has most to show.
    const counts = words.map(({ tokens }) => tokens.length);
    explainWord(
      document.activeElement === box
        ? Math.max(wordAt(editor.caret), 0)
        : counts.indexOf(Math.max(...counts)),
    );
    return row(
      "Inside a word",
      null,
      "Choose a word or a token to see why it was cut there.",
      buttons,
      reasoning,
    );
  }

  /** @param {Trace | null} trace */
  function show(trace) {
    words = trace?.words ?? [];
    units = measure(trace?.texts[0] ?? "").units;
    notify(byId("trace-note"), trace && limitNote(trace));
    const own = trace?.tokens.filter(({ sequence }) => sequence !== null) ?? [];
    const marks = looks(own).map((className, at) => ({ ...inUnits(own[at].span), className }));
    /** @type {(from: number, to: number) => unknown} */
    const spans = (from, to) => marks.filter(({ start, end }) => start < to && end > from);
    editor.show(state.text, spans);
    stages.hidden = !trace;
    if (!trace) return;
    const rows = trace.stages.map((stage) => [
      stageRow(stage, words),
      stage.stage === "model" && words.length > 0 && wordsRow(),
    ]);
    fill(stages, rows, decoderRow(trace), flagRow(trace));
  }

  for (const type of ["pointerover", "focusin"]) {
    stages.addEventListener(type, (event) => {
      const span = dataAt(event, "span");
      editor.light(span ? [inUnits(span.split(",").map(Number))] : [], true);
    });
  }
  stages.addEventListener("pointerleave", () => editor.light([], false));
  stages.addEventListener("click", (event) => {
    const index = dataAt(event, "reason");
    if (index === null) return;
    explainWord(Number(index));
    buttons.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: "nearest" });
    reasoning.scrollIntoView({ block: "nearest" });
  });

  const ask = (/** @type {AbortSignal} */ signal) =>
    state.tokenizer &&
    engine.call(
      "puretok_page.explaining.trace",
      { key: state.tokenizer.key, text: state.text },
      { signal },
    );
  const { refresh } = live({ region: byId("trace"), errorBox: byId("trace-error"), ask, show });
  watchIn("trace", ["tokenizer", "text"], refresh);
}
