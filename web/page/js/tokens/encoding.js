// One window of an encoding as Python sent it, with the look-ups that the page needs.

import { measure } from "puretok/internal";
import { colour } from "./visible.js";

const NONE = -1;

/** The values of `[value, count]` runs. */
function expand(runs, length) {
  const values = new Int8Array(length);
  let start = 0;
  for (const [value, count] of runs) values.fill(value ?? NONE, start, (start += count));
  return values;
}

export class Encoding {
  #dropped = [];

  /** `texts` are the one or two texts that were encoded. */
  constructor(data, texts) {
    const { distinctTokens, labels, unknownId, windows, binary } = data;
    Object.assign(this, { texts, distinctTokens, labels, unknownId, windows, measures: texts.map(measure) });
    // One column after another. The last has two numbers for each token.
    const numbers = new Int32Array(binary?.buffer ?? 0);
    this.length = numbers.length / 5;
    [this.ids, this.tokens, this.words] = [0, 1, 2].map((column) => numbers.subarray(column * this.length, (column + 1) * this.length));
    this.offsets = numbers.subarray(3 * this.length);
    for (const column of ["sequences", "special", "attended"]) this[column] = expand(data[column], this.length);

    this.starts = new Int32Array(this.length);
    this.ends = new Int32Array(this.length);
    for (let index = 0; index < this.length; index++) {
      // The library can count padding as part of the text beside it.
      if (this.special[index]) this.sequences[index] = NONE;
      if (this.sequences[index] === NONE) continue;
      const { units } = this.measures[this.sequences[index]];
      this.starts[index] = units[this.offsets[2 * index]];
      this.ends[index] = units[this.offsets[2 * index + 1]];
    }
  }

  /** `start` and `end` count UTF-16 units. A token that no text gave rise to has a `kind` instead. */
  token(index) {
    const [id, token, sequence] = [this.ids[index], this.distinctTokens[this.tokens[index]], this.sequences[index]];
    if (sequence === NONE) {
      const kind = this.attended[index] ? "special" : "padding";
      return { index, id, token, label: token, kind, look: kind };
    }
    const [start, end] = [this.starts[index], this.ends[index]];
    const [first, last] = [this.offsets[2 * index], this.offsets[2 * index + 1]];
    const { bytes } = this.measures[sequence];
    return {
      index,
      id,
      token,
      label: this.labels[id] ?? token,
      look: this.#look(index),
      sequence,
      start,
      end,
      source: this.texts[sequence].slice(start, end),
      characters: `${first}–${last}`,
      bytes: `${bytes[first]}–${bytes[last]}`,
      word: this.words[index] === NONE ? null : this.words[index],
    };
  }

  /** The tokens of the character after the caret, or failing that of the one before it. */
  tokensAt(sequence, caret) {
    const covering = (offset) => this.#where(sequence, (start, end) => start <= offset && offset < end);
    const after = covering(caret);
    return after.length ? after : covering(caret - 1);
  }

  /** What to draw over part of a text: its tokens, and the stretches that gave none. */
  spansBetween(sequence, from, to) {
    // The second box is drawn before the first answer that has a second text.
    if (sequence >= this.texts.length) return [];
    const inView = this.#where(sequence, (start, end) => start <= to && end >= from && (start === end || (start < to && end > from)));
    const tokens = inView.map((token) => {
      return { start: this.starts[token], end: this.ends[token], className: this.#look(token), token };
    });
    const dropped = this.dropped(sequence).filter(({ start, end }) => start < to && end > from);
    return [...tokens, ...dropped];
  }

  /** The stretches that no token covers, but for whitespace and what is in other windows. */
  dropped(sequence) {
    if (this.#dropped[sequence]) return this.#dropped[sequence];
    const text = this.texts[sequence];
    const found = [];
    const addGap = (start, end) => {
      if (end <= start || (end === start + 1 && text[start] === " ")) return;
      for (const match of text.slice(start, end).matchAll(/\P{White_Space}+/gu)) {
        found.push({ start: start + match.index, end: start + match.index + match[0].length, className: "dropped" });
      }
    };
    const whole = this.windows === 1;
    let covered = whole ? 0 : null;
    for (const token of this.#where(sequence, () => true)) {
      if (covered !== null) addGap(covered, this.starts[token]);
      covered = Math.max(covered ?? 0, this.ends[token]);
    }
    if (whole) addGap(covered, text.length);
    return (this.#dropped[sequence] = found);
  }

  /** The class that a token of the text is drawn with. `[UNK]` typed as such is not unknown. */
  #look(index) {
    if (this.ids[index] !== this.unknownId) return colour(index);
    const source = this.texts[this.sequences[index]].slice(this.starts[index], this.ends[index]);
    return source.trim() === this.labels[this.unknownId] ? colour(index) : "unknown";
  }

  #where(sequence, test) {
    const found = [];
    for (let index = 0; index < this.length; index++) {
      if (this.sequences[index] === sequence && test(this.starts[index], this.ends[index])) found.push(index);
    }
    return found;
  }
}
