// The public entry point. api.d.ts describes it.

import { Engine } from "./engine.js";
import { loadInto } from "./loading.js";
import { checkedOptions } from "./options.js";
import { Tokenizer } from "./tokenizer.js";

export { TokenizerError } from "./errors.js";
export { modelInputs } from "./tensors.js";

const LOAD_OPTIONS = [
  "onProgress",
  "revision",
  "token",
  "hub",
  "encodings",
  "pattern",
  "specialTokens",
];

// It has no worker until the first call.
const engine = new Engine();

/** @type {typeof import("./api.js").loadTokenizer} */
export async function loadTokenizer(source, given) {
  const options = checkedOptions("loadTokenizer", given, LOAD_OPTIONS);
  /** @param {import("./api.js").Progress | null} progress */
  const watcher = (progress) => progress && options.onProgress?.(progress);
  engine.watchers.add(watcher);
  try {
    return new Tokenizer(engine, await loadInto(engine, source, options));
  } finally {
    engine.watchers.delete(watcher);
  }
}
