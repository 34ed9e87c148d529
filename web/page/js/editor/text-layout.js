// @ts-nocheck
// Where a text box has drawn each character. A text box will not say, so an invisible copy of its
// text is laid out behind it. The copy is cut into short blocks, made only as far as they are
// needed and kept above an edit, so that a keystroke costs little however long the text is.

import { el } from "../dom.js";

const BLOCK_LENGTH = 800;
const BUDGET_MS = 25;
// More spaces than a line has room for.
const OVERHANG = " ".repeat(200);

function commonPrefixLength(a, b) {
  let [low, high] = [0, Math.min(a.length, b.length)];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (a.slice(low, middle) === b.slice(low, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The first index below `length` that passes `test`, which must fail and then pass. */
function firstIndex(length, test) {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Offsets count UTF-16 units. Coordinates are pixels from the top left of the whole text. */
export class TextLayout {
  #text = "";
  /** `{start, end, bottom, element}`. Each block begins at the start of a drawn line. */
  #blocks = [];
  #range = new Range();

  constructor(mirror) {
    this.mirror = mirror;
  }

  setText(text) {
    if (text === this.#text) return;
    const edit = commonPrefixLength(this.#text, text);
    this.#text = text;
    // The block before the edit goes too: a shortened word may now fit on its last line.
    this.#keep(this.#blockAt(edit) - 1);
  }

  /** Forget everything, after the width or the font has changed. */
  reset() {
    this.#keep(0);
  }

  /** Lay out down to `y` and past `offset`. False means out of time: call again next frame. */
  extend({ y = 0, offset = 0 }) {
    const deadline = performance.now() + BUDGET_MS;
    for (;;) {
      const { end, bottom } = this.#blocks.at(-1) ?? { end: 0, bottom: 0 };
      if (end === this.#text.length || (bottom > y && end > offset)) return true;
      if (performance.now() > deadline) return false;
      this.#addBlock(end);
    }
  }

  /** The offset of the first character drawn below `y`. */
  offsetBelow(y) {
    const block = this.#blocks[firstIndex(this.#blocks.length, (i) => this.#blocks[i].bottom > y)];
    if (!block) return this.#blocks.at(-1)?.end ?? 0;
    const line = y + this.mirror.getBoundingClientRect().top;
    const { length } = block.element.firstChild;
    const index = firstIndex(length, (i) => this.#characterBox(block.element, i).bottom > line);
    return index === length ? block.end : block.start + index;
  }

  /** The rectangles of a span: one for each line and each direction of writing that it has. */
  rectangles(start, end, origin = this.mirror.getBoundingClientRect()) {
    const found = [];
    const first = Math.min(this.#blockAt(start), this.#blocks.length - 1);
    for (let index = Math.max(first, 0); index < this.#blocks.length; index++) {
      const block = this.#blocks[index];
      const node = block.element.firstChild;
      this.#range.setStart(node, Math.min(Math.max(start - block.start, 0), node.length));
      this.#range.setEnd(node, Math.min(end - block.start, node.length));
      for (const { left, top, width, height } of this.#range.getClientRects()) {
        found.push({ x: left - origin.left, y: top - origin.top, width, height });
      }
      if (end <= block.end) break;
    }
    return found;
  }

  #blockAt(offset) {
    return firstIndex(this.#blocks.length, (i) => this.#blocks[i].end > offset);
  }

  #keep(count) {
    for (const { element } of this.#blocks.splice(Math.max(count, 0))) element.remove();
  }

  #characterBox(element, index) {
    this.#range.setStart(element.firstChild, index);
    this.#range.setEnd(element.firstChild, index + 1);
    return [...this.#range.getClientRects()].at(-1) ?? this.#range.getBoundingClientRect();
  }

  #addBlock(start) {
    const element = el("div");
    this.mirror.append(element);
    let [length, unseen] = [0, 0];
    // Very narrow characters can leave a first try without a single line break.
    for (let tried = BLOCK_LENGTH; length === 0; tried *= 4) {
      const piece = this.#text.slice(start, start + tried);
      if (piece.includes(OVERHANG)) {
        // Further spaces hang off the same line, where each would slow every measurement.
        length = piece.indexOf(OVERHANG) + OVERHANG.length;
        unseen = this.#text.slice(start + length).match(/^[ \t\u3000]*\n?/)[0].length;
      } else if (start + piece.length === this.#text.length) length = piece.length;
      else length = piece.lastIndexOf("\n") + 1 || this.#wrappedLength(element, piece);
    }
    element.textContent = this.#text.slice(start, start + length);
    const bottom = element.offsetTop + element.offsetHeight;
    this.#blocks.push({ start, end: start + length + unseen, bottom, element });
  }

  /** How much of `piece` fills whole lines, whatever text may follow it. */
  #wrappedLength(element, piece) {
    element.textContent = piece;
    const lineHeight = parseFloat(getComputedStyle(element).lineHeight);
    // The piece's last word is cut short, so its last two lines may wrap otherwise.
    const unsure = element.getBoundingClientRect().bottom - 2 * lineHeight;
    return firstIndex(piece.length, (i) => {
      const { top, bottom } = this.#characterBox(element, i);
      return (top + bottom) / 2 > unsure;
    });
  }
}
