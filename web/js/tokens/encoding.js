// One window of an encoding as Python sent it, with the look-ups that the page needs.

import { unitOffsets } from "./units.js";
import { colour } from "./visible.js";

export class Encoding {
  /** `texts` are the one or two texts that were encoded. */
  constructor(data, texts) {
    Object.assign(this, data);
    this.texts = texts;
    this.length = data.ids.length;
    const toUnits = texts.map(unitOffsets);
    this.starts = new Int32Array(this.length);
    this.ends = new Int32Array(this.length);
    data.sequences.forEach((sequence, index) => {
      if (sequence === null) return;
      this.starts[index] = toUnits[sequence](data.offsets[2 * index]);
      this.ends[index] = toUnits[sequence](data.offsets[2 * index + 1]);
    });
  }

  /** `sequence` is null for a token that no text gave rise to. `start` and `end` count UTF-16 units. */
  token(index) {
    const [token, sequence] = [this.tokens[index], this.sequences[index]];
    const [start, end] = [this.starts[index], this.ends[index]];
    const padding = index < this.attended[0] || index >= this.attended[1];
    const range = (flat) => (sequence === null ? null : `${flat[2 * index]}–${flat[2 * index + 1]}`);
    return {
      index,
      token,
      sequence,
      start,
      end,
      id: this.ids[index],
      label: Object.hasOwn(this.labels, token) ? this.labels[token] : token,
      source: this.texts[sequence]?.slice(start, end) ?? "",
      characters: range(this.offsets),
      bytes: range(this.byteOffsets),
      word: this.words[index],
      kind: padding ? "padding" : sequence === null ? "special" : null,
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
    const inView = this.#where(sequence, (start, end) => start <= to && end >= from && (start === end || (start < to && end > from)));
    const tokens = inView.map((token) => {
      return { start: this.starts[token], end: this.ends[token], className: colour(token), token };
    });
    const dropped = this.dropped(sequence).filter(({ start, end }) => start < to && end > from);
    return [...tokens, ...dropped];
  }

  #dropped = [];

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

  #where(sequence, test) {
    const found = [];
    for (let index = 0; index < this.length; index++) {
      if (this.sequences[index] === sequence && test(this.starts[index], this.ends[index])) found.push(index);
    }
    return found;
  }
}
