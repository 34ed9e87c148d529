// Paste ids, and read the text that they stand for.

import { byId } from "../dom.js";
import { live } from "../live.js";
import { engine } from "../python.js";
import { state, watchIn } from "../state.js";

// In a dict or JSON, the list under `ids` or `input_ids`, which may hold lists.
const FIELD = /\b(?:input_)?ids["']?\s*[:=][^[]*(\[(?:[^[\]]|\[[^[\]]*\])*\])/;
// What PyTorch, NumPy, TensorFlow and JavaScript print around and among the numbers.
const WRAPPING =
  /<tf\.Tensor:.*?numpy=|\b[\w.]*(?:tensor|array)(?:\(\d+\)(?=\s*\[)|\()|\b(?:np\.)?u?int\d+\(|\b(?:dtype|device)=[^,)]*|shape=\(.*?\)|(?<=\d)n\b|>\s*$/gi;

/**
 * The rows of ids in a text. A single list is one row.
 * @param {string} pasted
 */
function parseIds(pasted) {
  const lists = (pasted.match(FIELD)?.[1] ?? pasted).replace(WRAPPING, " ");
  return lists.split(/\][\s,]*\[/).map((row) =>
    (row.match(/[^\s,;()[\]]+/g) ?? []).map((word) => {
      if (/^\d{1,9}$/.test(word)) return Number(word);
      throw new Error(`“${word.slice(0, 40)}” is not an id. Ids are whole numbers from 0.`);
    }),
  );
}

export function startDecode() {
  const { refresh } = live({
    region: byId("decode"),
    errorBox: byId("decode-error"),
    ask(signal) {
      if (!state.tokenizer || !state.ids.trim()) return null;
      const args = {
        key: state.tokenizer.key,
        rows: parseIds(state.ids),
        skip_special: state.skipSpecial,
      };
      return engine.call("puretok_page.encoding.decode", args, { signal });
    },
    show(/** @type {string[] | null} */ texts) {
      byId("decoded").textContent = texts?.join("\n") ?? "";
    },
  });
  watchIn("tokenize", ["tokenizer", "ids", "skipSpecial"], refresh);
}
