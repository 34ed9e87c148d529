// Python holds the texts and their tokens. It is sent each edit, and sends back what that changed.

import { editBetween, edited, isInsidePair } from "../edits.js";
import { engine } from "../python.js";
import { Encoding } from "./encoding.js";

/** @import { Edit } from "../edits.js" */

// A long paste goes in slices, so that it can be given up between them.
const SLICE = 100_000;

const codePoints = (/** @type {string} */ text) => text.replace(/[\udc00-\udfff]/g, "").length;

/**
 * The first slice of the edit from `known` to `wanted`.
 * @param {string} known
 * @param {string} wanted
 * @returns {Edit & { isLast: boolean }}
 */
function nextEdit(known, wanted) {
  const edit = editBetween(known, wanted);
  if (!edit.inserted.isWellFormed()) {
    throw new Error("The text holds a lone surrogate, which is half of a character.");
  }
  // Slices grow, since a text with no safe cut is encoded again for each.
  let length = Math.max(SLICE, known.length >> 1);
  if (isInsidePair(edit.inserted, length)) length++;
  return {
    ...edit,
    inserted: edit.inserted.slice(0, length),
    isLast: edit.inserted.length <= length,
  };
}

export class Encoder {
  /**
   * What Python holds, and the encoding of just that if the page has it.
   * @type {{ key: number, texts: string[], encoding: Encoding | null } | null}
   */
  #known = null;

  /**
   * One call at a time. It gives null if `isWanted()` becomes false before the texts are all sent.
   * @param {number} key
   * @param {string[]} texts
   * @param {object} options Those of `Options` in encoding.py.
   * @param {{ isWanted(): boolean, signal: AbortSignal }} control
   * @returns {Promise<Encoding | null>}
   */
  async encode(key, texts, options, { isWanted, signal }) {
    while (isWanted()) {
      const known = this.#known?.key === key ? this.#known : null;
      const before = known?.texts ?? ["", ""];
      const edits = texts.map((text, at) => nextEdit(before[at], text));
      const isLast = edits.every((edit) => edit.isLast);
      const previous = known?.encoding;
      const args = {
        key,
        is_new: !known,
        edits: edits.map(({ start, end, inserted }, at) => {
          const first = codePoints(before[at].slice(0, start));
          return [first, first + codePoints(before[at].slice(start, end)), inserted];
        }),
        options: isLast ? options : null,
        may_keep: previous?.windows === 1 && previous.texts.length >= texts.length,
      };
      this.#known = null;
      const reply = await engine.call("puretok_page.encoding.encode", args, { signal });
      if (reply.forgotten) continue;
      const encoding = reply.windows ? new Encoding(reply, texts, previous) : null;
      const after = before.map((text, at) => (edits[at] ? edited(text, edits[at]) : text));
      this.#known = { key, texts: after, encoding };
      if (reply.problem) throw new Error(reply.problem);
      if (isLast) return encoding;
    }
    return null;
  }
}
