// The Compare view: two tokenizers on the user's text, and their vocabularies side by side.

import { byId, el, fill, number, table } from "../dom.js";
import { live } from "../live.js";
import { engine } from "../python.js";
import { state, watch, watchIn } from "../state.js";
import { Pager } from "../tokens/pager.js";
import { chip, chipRow, shorten, visible } from "../tokens/visible.js";
import { bar, card, KINDS, percent, stageName } from "./charts.js";

/** @import { Comparison, Examples, Side, Stretch, Token } from "./results.js" */

const PAGE_SIZE = 200;
const MOST_SCRIPTS = 10;
// One unknown token can face a whole paragraph.
const MOST_TOKENS = 16;
const SIDE_COLOURS = ["c0", "c1"];

const sideHeadings = (/** @type {Side[]} */ sides) => ["", ...sides.map(({ name }) => `#${name}`)];

/** @type {<T>(sides: T[]) => (label: string, value: (side: T) => unknown) => unknown[]} */
const sideRow = (sides) => (label, value) => [label, ...sides.map(value)];

/** @param {Comparison} comparison */
function figures({ sides, text }) {
  const row = sideRow(text.sides);
  const rows = [
    row("Tokens", ({ tokens }) => el("b", {}, number(tokens))),
    row("Characters per token", (side) => side.characters_per_token?.toFixed(2) ?? "–"),
    row("Unknown tokens", ({ unknown_rate }) => percent(unknown_rate)),
    row("Characters in unknown tokens", (side) =>
      percent(side.unknown_characters, text.characters),
    ),
    row("Decodes to the same text", ({ round_trips }) => (round_trips ? "yes" : "no")),
  ];
  const note = "These counts leave out the special tokens put around a text.";
  return [table(sideHeadings(sides), rows), el("p.footer.hint", {}, note)];
}

/** @param {Stretch} stretch */
function stretchPair({ text, same, tokens }) {
  /** @type {(own: Token[], side: number) => HTMLElement} */
  const line = (own, side) => {
    const look = same ? "plain" : SIDE_COLOURS[side];
    const chips = own.slice(0, MOST_TOKENS).map((token) =>
      chip(shorten(token.text, 40), token.unknown ? "unknown" : look, null, {
        title: `id ${token.id}`,
      }),
    );
    return el(
      "div",
      {},
      chips,
      own.length > MOST_TOKENS && ` +${number(own.length - MOST_TOKENS)}`,
    );
  };
  // Neither bytes nor an unknown token can be read, so a stretch that differs has its text above.
  const source = el("p.source", {}, !same && visible(shorten(text.trim() || text, 24)));
  return el(same ? "div.stretch-pair" : "div.stretch-pair.differs", {}, source, tokens.map(line));
}

/** @param {Comparison} comparison */
function showSplits({ sides, text: { groups, group_count, same_count } }) {
  const differing = group_count - same_count;
  byId("split-count").textContent = differing
    ? `Boxed where they differ: ${number(differing)} of ${number(group_count)}.`
    : "Both cut the text in the same places.";
  const key = sides.map(({ name }, side) =>
    el("span", {}, side ? "below: " : "above: ", el(`span.name.${SIDE_COLOURS[side]}`, {}, name)),
  );
  fill(byId("stretches"), el("p.row.hint", {}, key), el("div.splits", {}, groups.map(stretchPair)));
}

/** @param {Comparison} comparison */
function vocabularies({ sides }) {
  const row = sideRow(sides);
  /** @type {(group: "kinds" | "roles", labels: Record<string, string>) => unknown[][]} */
  const counts = (group, labels) =>
    Object.entries(labels)
      .filter(([name]) => sides.some((side) => side[group][name]))
      .map(([name, label]) => row(stageName(label), (side) => number(side[group][name])));
  const rows = [
    row("Model", ({ pipeline }) => pipeline.find(({ stage }) => stage === "model")?.name),
    row("Entries", ({ size }) => el("b", {}, number(size))),
    ...counts("kinds", KINDS),
    ...counts("roles", { special: "special", unused: "unused" }),
    row("Mean length", ({ mean_length }) => mean_length.toFixed(2)),
  ];
  return card("Vocabularies", null, table(sideHeadings(sides), rows));
}

/** @param {Comparison} comparison */
function scripts({ sides, scripts }) {
  const rest = scripts.slice(MOST_SCRIPTS);
  const others = {
    name: `${rest.length} more`,
    counts: sides.map((_, side) => rest.reduce((sum, { counts }) => sum + counts[side], 0)),
  };
  const rows = [...scripts.slice(0, MOST_SCRIPTS), ...(rest.length ? [others] : [])].map(
    ({ name, counts }) => [
      name,
      ...counts.map((count, side) =>
        el(
          "span.measured",
          {},
          bar([[`side-${side}`, count]], sides[side].size),
          el("span", {}, number(count)),
        ),
      ),
    ],
  );
  return card("Scripts", null, table(sideHeadings(sides), rows));
}

/** @param {Comparison} comparison */
function overlap({ sides, overlap: { shared, only, same_id } }) {
  const rows = [
    ["Shared", ...shared.entries.map((count) => number(count))],
    ["Not shared", ...only.map(({ count }) => number(count))],
    sideRow(sides)("Entries", ({ size }) => el("b", {}, number(size))),
  ];
  /** @type {(label: string, group: Examples, look: string) => unknown} */
  const examples = (label, group, look) =>
    group.examples.length > 0 &&
    el(
      "div",
      {},
      el("p.hint", {}, label),
      chipRow(group.examples.map((text) => chip(shorten(text, 20), look))),
    );
  const why =
    "The shared counts differ because several entries can stand for one text, such as a piece with and without a space or ## before it.";
  const details = [
    shared.entries[0] !== shared.entries[1] && el("p.hint", {}, why),
    examples("In both", shared, "plain"),
    only.map((own, side) => examples(`Only in ${sides[side].name}`, own, SIDE_COLOURS[side])),
  ];
  const content = el(
    "div.columns",
    {},
    table(sideHeadings(sides), rows),
    el("div.stack.padded", {}, details),
  );
  return card("Shared and distinct tokens", `Shared with the same id: ${number(same_id)}`, content);
}

export function start() {
  /** @param {AbortSignal} signal */
  function ask(signal) {
    const { tokenizer: a, other: b, text, onlyDifferences } = state;
    if (!a || !b) return null;
    const names =
      a.label === b.label ? [`${a.label} (first)`, `${b.label} (second)`] : [a.label, b.label];
    const page = {
      offset: pager.page * PAGE_SIZE,
      limit: PAGE_SIZE,
      only_differing: onlyDifferences,
    };
    return engine.call(
      "puretok_page.explaining.compare",
      { keys: [a.key, b.key], names, text, ...page },
      { signal },
    );
  }
  /** @param {Comparison | null} comparison */
  function show(comparison) {
    fill(byId("figures"), comparison && figures(comparison));
    const columns =
      comparison && el("div.columns", {}, vocabularies(comparison), scripts(comparison));
    fill(byId("comparison"), comparison && [columns, overlap(comparison)]);
    byId("splits").hidden = !comparison?.text.group_count;
    if (!comparison) return;
    const { group_count, same_count } = comparison.text;
    pager.show(
      pager.page,
      Math.ceil((group_count - (state.onlyDifferences ? same_count : 0)) / PAGE_SIZE),
    );
    showSplits(comparison);
  }
  const { refresh } = live({ region: byId("compare"), errorBox: byId("compare-error"), ask, show });
  const pager = new Pager(byId("split-pager"), "page of splits", refresh, "Page");
  const inputs = /** @type {const} */ (["tokenizer", "other", "text", "onlyDifferences"]);
  watch(inputs, () => {
    pager.page = 0;
  });
  watchIn("compare", inputs, refresh);
}
