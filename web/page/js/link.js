// The page's state as the fragment of its address, which browsers send to no server.
//
// People keep these links, so version 1 must be read for ever, with the defaults given here.
// A new field may be added; a change of meaning needs a new version.

const VERSION = "1";
const VIEWS = ["tokenize", "trace", "inspect", "compare", "train"];
const DIRECTIONS = ["right", "left"];
const STRATEGIES = ["longest_first", "only_first", "only_second"];

/** `tokenizer` and `other` are names here. A null one is left out. */
export function writeLink({ view, tokenizer, other, text, pair, specialTokens, truncation, padding }) {
  const fields = {
    v: VERSION,
    view,
    tokenizer,
    other,
    special: specialTokens ? null : 0,
    truncate: truncation?.maxLength,
    stride: truncation?.stride,
    truncate_side: truncation?.direction,
    strategy: truncation?.strategy,
    pad: padding?.length,
    pad_side: padding?.direction,
    pair,
    text,
  };
  const given = Object.entries(fields).filter(([, value]) => value !== null && value !== undefined);
  return `#${new URLSearchParams(given)}`;
}

/** The inverse of `writeLink`, or null if `fragment` is not a link. Throws on a later version. */
export function readLink(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  if (!fields.has("v")) return null;
  if (fields.get("v") !== VERSION) {
    throw new Error(`This link has version ${fields.get("v")}, and needs a newer copy of the page.`);
  }
  const oneOf = (name, choices) => choices.find((each) => each === fields.get(name)) ?? choices[0];
  const count = (name) => (/^\d{1,9}$/.test(fields.get(name)) ? Number(fields.get(name)) : null);
  // A text box holds no carriage returns.
  const text = (name) => fields.get(name)?.replace(/\r\n?/g, "\n") ?? null;
  const truncation = {
    maxLength: count("truncate"),
    stride: count("stride") ?? 0,
    direction: oneOf("truncate_side", DIRECTIONS),
    strategy: oneOf("strategy", STRATEGIES),
  };
  const padding = { length: count("pad"), direction: oneOf("pad_side", DIRECTIONS) };
  return {
    view: oneOf("view", VIEWS),
    tokenizer: fields.get("tokenizer"),
    other: fields.get("other"),
    text: text("text") ?? "",
    pair: text("pair"),
    specialTokens: fields.get("special") !== "0",
    truncation: truncation.maxLength === null ? null : truncation,
    padding: padding.length === null ? null : padding,
  };
}
