// The form that switches special tokens, the second sentence, truncation and padding.

import { byId, number } from "../dom.js";
import { engine } from "../python.js";
import { state, watch, watchIn } from "../state.js";

export const OPTIONS = /** @type {const} */ ([
  "pair",
  "hasPair",
  "specialTokens",
  "truncate",
  "maxLength",
  "stride",
  "truncationSide",
  "strategy",
  "pad",
  "padLength",
  "paddingSide",
  "padToken",
]);

const field = (/** @type {string} */ key) =>
  /** @type {HTMLInputElement} */ (document.querySelector(`[data-state="${key}"]`));

/**
 * The number in a field. Anything else is an error, and never the last number that was there.
 * @param {"maxLength" | "stride" | "padLength" | "size"} key
 */
export function wholeNumber(key) {
  const { min, max, labels } = field(key);
  const value = state[key] === "" ? Number.NaN : Number(state[key]);
  if (Number.isInteger(value) && value >= Number(min) && value <= Number(max)) return value;
  const name = labels?.[0].textContent?.trim();
  throw new Error(`${name} must be a whole number from ${min} to ${number(Number(max))}.`);
}

/** The options as encoding.py takes them. */
export function readOptions() {
  const strategy = state.hasPair ? state.strategy : "longest_first";
  return {
    special_tokens: state.specialTokens,
    truncation: state.truncate && [
      wholeNumber("maxLength"),
      wholeNumber("stride"),
      strategy,
      state.truncationSide,
    ],
    padding: state.pad && [wholeNumber("padLength"), state.paddingSide, state.padToken],
  };
}

export function startOptions() {
  byId("options").addEventListener("submit", (event) => event.preventDefault());
  watch(["hasPair", "truncate", "pad"], () => {
    byId("pair-editor").hidden = byId("strategy-option").hidden = !state.hasPair;
    byId("tokenize").classList.toggle("paired", state.hasPair);
    byId("truncation-options").hidden = !state.truncate;
    byId("padding-options").hidden = !state.pad;
  });
  watchIn("tokenize", ["tokenizer", "pad", "padToken"], async () => {
    const { tokenizer } = state;
    if (!tokenizer || !state.pad) return;
    // A failure here is Python's own, and the encoding shows it.
    const pad = engine.call("puretok_page.encoding.usual_pad", { key: tokenizer.key });
    const [token, isStandIn] = await pad.catch(() => []);
    field("padToken").placeholder = token ?? "needed";
    byId("pad-note").hidden = !isStandIn || state.padToken !== "";
  });
}
