// The Compare view: two tokenizers on the user's text, and their vocabularies side by side.

import { byId, el, fill, number, table } from "../dom.js";
import { live } from "../live.js";
import { shareText, state, watchIn } from "../state.js";
import { chip, chipRow, shorten, visible } from "../tokens/visible.js";
import { KINDS, bar, card, percent, stageName } from "./charts.js";

const MOST_SCRIPTS = 10;
// One unknown token can face a whole paragraph.
const MOST_TOKENS = 16;
const SIDE_COLOURS = ["c0", "c1"];

const sideHeadings = (sides) => ["", ...sides.map(({ name }) => `#${name}`)];
const sideRow = (sides) => (label, value) => [label, ...sides.map(value)];

function figures({ sides, texts: [text] }) {
  const row = sideRow(text.sides);
  return table(sideHeadings(sides), [
    row("Tokens", ({ tokens }) => el("b", {}, number(tokens))),
    row("Characters per token", (side) => side.characters_per_token?.toFixed(2) ?? "–"),
    row("Unknown tokens", ({ unknown_rate }) => percent(unknown_rate)),
    row("Characters in unknown tokens", (side) => percent(side.unknown_characters, text.characters)),
    row("Decodes to the same text", ({ round_trips }) => (round_trips ? "yes" : "no")),
  ]);
}

function splits({ sides, texts: [{ groups, group_count, same_count }] }) {
  function stretch({ text, same, tokens }) {
    const line = (own, side) => {
      const look = ({ unknown }) => (unknown ? "unknown" : same ? "plain" : SIDE_COLOURS[side]);
      const rest = own.length - MOST_TOKENS;
      return el("div", {}, own.slice(0, MOST_TOKENS).map((token) => chip(shorten(token.text, 40), look(token), null, { title: `id ${token.id}` })), rest > 0 && ` +${number(rest)}`);
    };
    // Neither bytes nor an unknown token can be read, so a stretch that differs has its text above.
    const source = el("p.source", {}, !same && visible(shorten(text.trim() || text, 24)));
    return el(same ? "div.stretch-pair" : "div.stretch-pair.differs", {}, source, tokens.map(line));
  }
  const part = groups.length < group_count ? ` The first ${number(groups.length)} are shown.` : "";
  const differing = group_count - same_count;
  const aside = (differing ? `Boxed where they differ: ${number(differing)} of ${number(group_count)}.` : "Both cut the text in the same places.") + part;
  const key = sides.map(({ name }, side) => el("span", {}, side ? "below: " : "above: ", el(`span.name.${SIDE_COLOURS[side]}`, {}, name)));
  return groups.length > 0 && card("Splits", aside, el("div.stack.padded", {}, el("p.row.hint", {}, key), el("div.splits", {}, groups.map(stretch))));
}

function vocabularies({ sides }) {
  const row = sideRow(sides);
  const counts = (group, names) =>
    names.filter((name) => sides.some((side) => side[group][name])).map((name) => row(stageName(KINDS[name] ?? name), (side) => number(side[group][name])));
  const rows = [
    row("Model", ({ pipeline }) => pipeline.find(({ stage }) => stage === "model").name),
    row("Entries", ({ size }) => el("b", {}, number(size))),
    ...counts("kinds", Object.keys(KINDS)),
    ...counts("roles", ["special", "unused"]),
    row("Mean length", ({ mean_length }) => mean_length.toFixed(2)),
  ];
  return card("Vocabularies", null, table(sideHeadings(sides), rows));
}

function scripts({ sides, scripts }) {
  const rows = scripts.slice(0, MOST_SCRIPTS).map(({ name, counts }) => [
    name,
    ...counts.flatMap((count, side) => [number(count), bar([[`side-${side}`, count]], sides[side].size)]),
  ]);
  return card("Scripts", null, table(["", ...sides.flatMap(({ name }) => [`#${name}`, ""])], rows));
}

function overlap({ sides, overlap: { shared, only, same_id } }) {
  const row = (label, { count, examples }, look) => [label, number(count), chipRow(examples.map((text) => chip(shorten(text, 20), look)))];
  const rows = [row("In both", shared, "plain"), ...only.map((own, side) => row(`Only in ${sides[side].name}`, own, SIDE_COLOURS[side]))];
  return card("Shared and distinct tokens", `Shared with the same id: ${number(same_id)}`, table(["", "#Tokens", "Examples"], rows));
}

export function startCompare(engine) {
  function ask() {
    const pair = [state.tokenizer, state.other];
    if (pair.includes(null)) return null;
    return engine.call("puretok_page.explaining.compare", { keys: pair.map(({ key }) => key), names: pair.map(({ label }) => label), text: state.text });
  }
  function show(comparison) {
    fill(byId("figures"), comparison && figures(comparison));
    const columns = comparison && el("div.columns", {}, vocabularies(comparison), scripts(comparison));
    fill(byId("comparison"), comparison && [splits(comparison), columns, overlap(comparison)]);
  }
  shareText("compare", byId("compare-text"));
  watchIn("compare", ["tokenizer", "other", "text"], live({ region: byId("compare"), errorBox: byId("compare-error"), ask, show }));
}
