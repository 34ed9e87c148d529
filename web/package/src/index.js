// The public entry point. api.d.ts describes it.

import { Engine } from "./engine.js";
import { wrongType } from "./errors.js";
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
  const { onProgress: callback = () => {} } = options;
  if (typeof callback !== "function") throw wrongType("onProgress", "a function", callback);
  /**
   * Later, so that a callback which throws cannot break a start that other tokenizers wait for.
   * @param {import("./api.js").Progress | null} progress
   */
  const onProgress = (progress) => progress && queueMicrotask(() => callback(progress));
  engine.watchers.add(onProgress);
  try {
    return new Tokenizer(engine, await loadInto(engine, source, { ...options, onProgress }));
  } finally {
    engine.watchers.delete(onProgress);
  }
}
