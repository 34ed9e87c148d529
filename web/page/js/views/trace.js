// The Trace view: the text after each stage of the pipeline. Pointing at a piece lights its source.

import { byId, el, fill, notify, plural } from "../dom.js";
import { Editor } from "../editor/editor.js";
import { live } from "../live.js";
import { shareText, state, watchIn } from "../state.js";
import { measure } from "puretok/internal";
import { chip, chipRow, colour, shorten, visible } from "../tokens/visible.js";
import { stageName } from "./charts.js";
import { reasons } from "./trace-reasons.js";

const MOST_EDITS = 16;
const FLAGS = { unknown: "Unknown", lost: "Lost", truncated: "Cut off" };

/** The attribute by which a chip lights its span. */
const sourced = ({ span, sequence }) => ({ "data-span": sequence === null ? null : span.join() });

/** Each token's class. What the post-processor adds takes no colour, so a token keeps its own. */
function looks(tokens) {
  let own = 0;
  return tokens.map(({ sequence, unknown }) => {
    if (sequence === null) return "special";
    const look = colour(own++);
    return unknown ? "unknown" : look;
  });
}

function tokenChips(tokens) {
  const look = looks(tokens);
  return tokens.map((token, at) => chip(token.text, token.added ? "special" : look[at], token.id, { ...sourced(token), title: token.token }));
}

const pieceChip = (piece) => chip(piece.text, piece.id === null ? "plain" : "special", piece.span.join("–"), sourced(piece));

function row(title, name, detail, ...content) {
  const heading = el("div", {}, el("h3", {}, title), name && el("code", {}, name), detail && el("p.hint", {}, detail));
  return el("li.stage", {}, heading, el("div.stack", {}, content));
}

function edits(stage) {
  const distinct = [...new Map(stage.edits?.map((edit) => [`${edit.before}\0${edit.after}`, edit])).values()];
  const shown = distinct.slice(0, MOST_EDITS).map((edit) =>
    el("span", sourced(edit), visible(shorten(edit.before, 40)), " → ", edit.after ? visible(shorten(edit.after, 40)) : el("em", {}, "nothing")),
  );
  return shown.length > 0 && el("p.row.edits", {}, shown, distinct.length > MOST_EDITS && "…");
}

function stageRow(stage) {
  const unchanged = el("p.hint", {}, stage.stage === "added_tokens" ? "None found" : "No change");
  const output = stage.tokens ? tokenChips(stage.tokens) : stage.pieces.map(pieceChip);
  return row(stageName(stage.stage), stage.name, stage.detail, stage.changed ? [chipRow(output), edits(stage)] : unchanged);
}

function decoderRow({ decoder, decoded, round_trips }) {
  const verdict = round_trips ? "The same as the text" : "Differs from the text";
  return row("Decoder", decoder ?? "none", null, el("p.decoded", { dir: "auto" }, decoded[0]), el("p.hint", {}, verdict));
}

function flagRow({ flags }) {
  const groups = Map.groupBy(flags, ({ kind, stage }) => `${FLAGS[kind]} in the ${stageName(stage).toLowerCase()}`);
  function line([heading, members]) {
    const chips = members.slice(0, MOST_EDITS).map((flag) => chip(shorten(flag.text, 40), "unknown", null, sourced(flag)));
    const more = members.length > MOST_EDITS && el("span.hint", {}, `and ${members.length - MOST_EDITS} more`);
    return el("p.row.flags", {}, el("span", {}, heading), chips, more);
  }
  const none = el("p.hint", {}, "Nothing is unknown, and no character was lost");
  return row("Flags", null, null, flags.length ? [...groups].map(line) : none);
}

export function startTrace(engine) {
  const [box, stages] = [byId("trace-text"), byId("stages")];
  const [words, reasoning] = [el("div.chips.words", { role: "group", "aria-label": "Words" }), el("div.reasoning")];
  let trace = null;
  let inUnits;

  function explainWord(index) {
    const word = trace.words[index];
    if (!word) return;
    [...words.children].forEach((button, at) => button.setAttribute("aria-pressed", at === index));
    fill(reasoning, reasons(word));
  }

  const wordAt = (caret) => trace.words.findLastIndex(({ span }) => inUnits(span).start < caret);
  const editor = new Editor(box, { onHover() {}, onCaret: (caret) => trace && explainWord(wordAt(caret)) });

  function wordsRow() {
    const button = (word, index) =>
      el("button.small", { type: "button", onclick: () => explainWord(index), ...sourced(word) }, visible(shorten(word.text, 40)));
    fill(words, trace.words.map(button));
    // Unless the user is typing a word, the one cut into most pieces has most to show.
    const counts = trace.words.map(({ tokens }) => tokens.length);
    explainWord(document.activeElement === box ? Math.max(wordAt(editor.caret), 0) : counts.indexOf(Math.max(...counts)));
    return row("Inside a word", null, "Choose one to see why it was cut there.", words, reasoning);
  }

  function show(answer) {
    trace = answer;
    notify(byId("trace-note"), trace?.untraced ? `Only the start is traced: ${plural(trace.untraced, "more character")} follow.` : null);
    const { units } = measure(trace?.texts[0] ?? "");
    inUnits = ([start, end]) => ({ start: units[start], end: units[end] });
    const own = trace?.tokens.filter(({ sequence }) => sequence !== null) ?? [];
    const marks = looks(own).map((className, at) => ({ ...inUnits(own[at].span), className }));
    editor.show(state.text, (from, to) => marks.filter(({ start, end }) => start < to && end > from));
    stages.hidden = !trace;
    if (!trace) return;
    const rows = trace.stages.map((stage) => [stageRow(stage), stage.stage === "model" && trace.words.length > 0 && wordsRow()]);
    fill(stages, rows, decoderRow(trace), flagRow(trace));
  }

  for (const type of ["pointerover", "focusin"]) {
    stages.addEventListener(type, ({ target }) => {
      const span = target.closest("[data-span]")?.dataset.span;
      editor.light(span ? [inUnits(span.split(","))] : [], true);
    });
  }
  stages.addEventListener("pointerleave", () => editor.light([], false));

  const ask = () => state.tokenizer && engine.call("puretok_page.explaining.trace", { key: state.tokenizer.key, text: state.text });
  shareText("trace", box);
  watchIn("trace", ["tokenizer", "text"], live({ region: byId("trace"), errorBox: byId("trace-error"), ask, show }));
}
