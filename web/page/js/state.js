// What the user has chosen and typed, in one place that every view can watch.

/**
 * @import { Loaded } from "puretok/internal"
 * @typedef {Loaded & { name: string, label: string }} Tokenizer
 * @typedef {{ role: string, content: string }} Message
 *
 * @typedef {object} Opened A tokenizer in the lists that is not a preset.
 * @property {string} name A hub name, or `file:` and an id.
 * @property {string} label
 * @property {File[]} [files]
 * @property {string} [pattern]
 * @property {Record<string, number>} [specialTokens]
 *
 * @typedef {object} Trained
 * @property {string} id
 * @property {File} file
 * @property {File} merges
 * @property {string} source What it was trained on.
 * @property {string | null} excerpt A sample from that text.
 * @property {number} wanted The vocabulary size that was asked for.
 */

const WELCOME = `Language models read tokens, not words. A rare word like bioluminescence takes several.
So do numbers (3.14159), other scripts (世界) and emoji 🦜.
Type here to see your own.`;

/**
 * The user's work, as it is on a first visit. All of it is saved, so to rename a key or change its
 * meaning needs a new version in storage/saving.js. A field's value is its text, valid or not.
 */
export const FRESH = {
  view: "tokenize",
  /** The name that each picker has been given, or null. */
  tokenizerName: /** @type {string | null} */ (null),
  otherName: /** @type {string | null} */ (null),
  chatterName: /** @type {string | null} */ (null),
  opened: /** @type {Opened[]} */ ([]),

  text: WELCOME,
  pair: "",
  hasPair: false,
  specialTokens: true,
  truncate: false,
  maxLength: "16",
  stride: "0",
  truncationSide: "right",
  strategy: "longest_first",
  pad: false,
  padLength: "64",
  paddingSide: "right",
  padToken: "",
  ids: "",
  skipSpecial: false,

  /** @type {Message[]} */
  messages: [
    { role: "system", content: "You answer in one sentence." },
    { role: "user", content: "How many tokens does this conversation take?" },
  ],
  tools: "",
  template: "",
  generationPrompt: true,

  query: "",
  script: "",
  kind: "",
  onlyDifferences: false,

  /** Null stands for the example, here and in `sample`. */
  corpus: /** @type {string | null} */ (null),
  corpusFiles: /** @type {{ file: File, encoding: string }[]} */ ([]),
  algorithm: "bpe",
  size: "800",
  lowercase: false,
  trained: /** @type {Trained | null} */ (null),
  sample: /** @type {string | null} */ (null),
  step: 0,

  /** This entry of the tab's history, and what a link replaced in each of the last few. */
  visit: "",
  visits: /** @type {{ id: string, fields: object }[]} */ ([]),
};

export const state = {
  ...FRESH,
  /** The loaded tokenizers: the main one, Compare's second, and Chat's. */
  tokenizer: /** @type {Tokenizer | null} */ (null),
  other: /** @type {Tokenizer | null} */ (null),
  chatter: /** @type {Tokenizer | null} */ (null),
};

/**
 * @typedef {typeof state} State
 * @typedef {keyof State} Key
 */

export const WORK = /** @type {Key[]} */ (Object.keys(FRESH));

/** @type {(keys: readonly Key[]) => Partial<State>} */
export const pick = (keys) => Object.fromEntries(keys.map((key) => [key, state[key]]));

/** @type {{ keys: readonly Key[], react: () => void }[]} */
const watchers = [];

/**
 * Call `react` now, and after any of `keys` changes.
 * @param {readonly Key[]} keys
 * @param {() => void} react
 */
export function watch(keys, react) {
  watchers.push({ keys, react });
  react();
}

/**
 * Like `watch`, but only while `view` is shown, and whenever it comes to be shown.
 * @param {string} view
 * @param {readonly Key[]} keys
 * @param {() => void} react
 */
export function watchIn(view, keys, react) {
  watch(["view", ...keys], () => state.view === view && react());
}

/** @param {Partial<State>} changes */
export function update(changes) {
  const given = /** @type {Key[]} */ (Object.keys(changes));
  const changed = given.filter((key) => changes[key] !== state[key]);
  Object.assign(state, changes);
  for (const { keys, react } of watchers) {
    if (keys.some((key) => changed.includes(key))) react();
  }
}

/** Keep each control that has a `data-state` equal to that key of the state. */
export function bindFields() {
  for (const field of document.querySelectorAll("[data-state]")) {
    const control = /** @type {HTMLInputElement} */ (field);
    const key = /** @type {Key} */ (control.dataset.state);
    const property = control.type === "checkbox" ? "checked" : "value";
    /** @type {unknown} */
    let shown;
    control.addEventListener("input", () => {
      shown = control[property];
      update({ [key]: shown });
    });
    watchIn(control.closest("section")?.id ?? "", [key], () => {
      if (shown === state[key]) return;
      shown = state[key];
      Object.assign(control, { [property]: shown ?? control.defaultValue });
    });
  }
}
