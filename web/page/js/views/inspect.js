// @ts-nocheck
// The Inspect view: what a vocabulary is made of.

import { engine } from "../python.js";
import { byId, el, fill, number, plural, table } from "../dom.js";
import { live } from "../live.js";
import { state, watchIn } from "../state.js";
import { chip, chipRow, shorten } from "../tokens/visible.js";
import { KINDS, bar, card, histogram, percent, stageName } from "./charts.js";
import { startSearch } from "./inspect-search.js";

const MOST_SCRIPTS = 12;
const MOST_BLOCKS = 6;
const MOST_ENTRIES = 5;

const entryChip = ({ text, id }, look = "plain") => chip(shorten(text, 40), look, id);
const ellipsis = () => el("span.hint.ellipsis", {}, "…");
const filterButton = (label, act) => el("button.link", { type: "button", onclick: act }, label);
const kindsIn = (report) => Object.keys(KINDS).filter((kind) => report.kinds[kind]);

function pipeline(report) {
  const rows = report.pipeline.map(({ stage, name, detail }) => [stageName(stage), [el("code", {}, name), el("p.hint", {}, detail)]]);
  return card("Pipeline", null, table(null, rows));
}

function examples(count, entries) {
  const shown = entries.slice(0, count > MOST_ENTRIES ? MOST_ENTRIES - 2 : MOST_ENTRIES);
  return chipRow([shown.map((entry) => entryChip(entry, "special")), count > shown.length && ellipsis()]);
}

/** The unbroken runs of ids that hold most of a script, or else its first and last id. */
function idRanges({ count, ranges, first_id, last_id }) {
  const runs = ranges.toSorted(([a, b], [c, d]) => d - c - (b - a)).slice(0, 2).sort(([a], [b]) => a - b);
  const held = runs.reduce((sum, [low, high]) => sum + high - low + 1, 0);
  if (held < 0.8 * count) return `${first_id} … ${last_id}`;
  return runs.map(([low, high]) => (low === high ? low : `${low}–${high}`)).join(", ") + (held < count ? ", …" : "");
}

function roles({ size, first, last, missing_ids, roles }, filter) {
  const gaps = missing_ids ? `, with ${plural(missing_ids, "id")} missing` : "";
  const rows = Object.entries(roles).map(([role, { count, entries }]) => [
    filterButton(stageName(role), () => filter({ kind: role })),
    number(count),
    examples(count, entries),
  ]);
  const ends = first && ["First and last", "", chipRow([entryChip(first), ellipsis(), entryChip(last)])];
  return card("Vocabulary", `${number(size)} entries${gaps}`, table(null, ends ? [ends, ...rows] : rows));
}

function scripts(report, filter) {
  const kinds = kindsIn(report);
  const largest = report.scripts[0].count;
  function byKind(counts) {
    const title = kinds.map((kind) => `${KINDS[kind]}: ${number(counts[kind])}`).join(", ");
    return el("span", { title, role: "img" }, bar(kinds.map((kind) => [kind, counts[kind]]), largest));
  }
  const row = (script) => [
    filterButton(script.name, () => filter({ script: script.name })),
    number(script.count),
    percent(script.count, report.size),
    byKind(script.kinds),
    idRanges(script),
    histogram(script.spread, (part) => `part ${part + 1} of the ids`),
    chipRow(script.examples.slice(0, 3).map((text) => chip(shorten(text, 10), "plain"))),
  ];
  const headings = ["Script", "#Entries", "#Share", "By kind", "Ids", "Where among the ids", "Examples"];
  const [common, rare] = [report.scripts.slice(0, MOST_SCRIPTS), report.scripts.slice(MOST_SCRIPTS)];
  const key = (kind) => filterButton([el(`i.key.${kind}`), `${KINDS[kind]} `, el("b", {}, number(report.kinds[kind]))], () => filter({ kind }));
  return card(
    "Scripts and kinds",
    null,
    el("p.row.padded.legend", {}, kinds.map(key)),
    table(headings, common.map(row)),
    rare.length > 0 && el("details", {}, el("summary.padded", {}, plural(rare.length, "more script")), table(headings, rare.map(row))),
  );
}

function blocks(report) {
  const columns = ["single", "longer", "continuation"].filter((kind) => report.kinds[kind]);
  const mirrored = columns.includes("continuation");
  const rows = report.blocks.slice(0, MOST_BLOCKS).map((block) => [
    [block.name, el("p.hint", {}, block.range)],
    ...columns.map((kind) => number(block.kinds[kind])),
    ...(mirrored ? [number(block.mirrors)] : []),
  ]);
  const headings = ["Block", ...columns.map((kind) => `#${stageName(kind)}`), ...(mirrored ? ["#Mirrors"] : [])];
  return card("Unicode blocks", mirrored && "A mirror is a continuation that is also an entry", table(headings, rows));
}

function lengths({ lengths: { counts, mean, longest } }) {
  const label = (index) => `${index + 1}${index === counts.length - 1 ? "+" : ""}`;
  const chart = histogram(counts, (index) => `length ${label(index)}`, label);
  const record = el("div.row.longest", {}, el("span.hint", {}, "Longest"), longest.map((entry) => entryChip(entry)));
  return card("Lengths", `${mean.toFixed(1)} characters on average`, el("div.stack.padded", {}, chart, record));
}

export function start() {
  const search = startSearch();
  let shownKey = null;
  const { refresh } = live({
    region: byId("inspect"),
    errorBox: byId("inspect-error"),
    ask: () => engine.call("puretok_page.explaining.inspect", { key: state.tokenizer.key }),
    show(report) {
      const filled = report?.size > 0;
      fill(byId("overview"), report && [pipeline(report), roles(report, search.filter)]);
      fill(byId("composition"), filled && [scripts(report, search.filter), el("div.columns", {}, blocks(report), lengths(report))]);
      search.reset(report);
    },
  });
  watchIn("inspect", ["tokenizer"], () => {
    if (!state.tokenizer || state.tokenizer.key === shownKey) return;
    shownKey = state.tokenizer.key;
    refresh();
  });
}
