// The table of tokens. Of a long one, only the rows in view exist.

import { byId, el } from "../dom.js";
import { indexAt } from "./chip-list.js";
import { shorten, visible } from "./visible.js";

/** @import { Encoding, Token } from "./encoding.js" */

const ROW_HEIGHT = 30;
const ROWS_IN_VIEW = 8;
const SPARE_ROWS = 2;
// A table this short is made whole, for the browser's search and for screen readers.
const SHORT = 100;
// Browsers cap an element's height, so a longer table gives each row fewer pixels to scroll.
const TALLEST = 15_000_000;
const SOURCE_LENGTH = 60;

export const SENTENCES = ["first", "second"];

const figure = (/** @type {unknown} */ value) => String(value ?? "–");

/**
 * For each column: its class, its text, and what to draw for that.
 * @type {[string, (token: Token) => string, ((text: string, token: Token) => Node)?][]}
 */
const COLUMNS = [
  ["number", ({ index }) => figure(index)],
  ["", ({ token }) => token, visible],
  ["number", ({ id }) => figure(id)],
  [
    "",
    ({ kind, source }) => kind ?? shorten(source ?? "", SOURCE_LENGTH),
    (text, { kind }) => (kind ? el("em", {}, text) : visible(text)),
  ],
  ["sentence", ({ sequence }) => figure(SENTENCES[sequence ?? -1])],
  ["number", ({ characters }) => figure(characters)],
  ["number", ({ bytes }) => figure(bytes)],
  ["number", ({ word }) => figure(word)],
];

export class TokenTable {
  #scroller = byId("token-table");
  #body = /** @type {HTMLTableSectionElement} */ (byId("token-rows"));
  /** @type {Encoding | null} */
  #encoding = null;
  /** @type {number[]} */
  #lit = [];
  #top = 0;
  /** @type {WeakMap<Element, string>} */
  #written = new WeakMap();

  /** @param {{ onHover(index: number | null): void, onChoose(index: number): void }} listeners */
  constructor({ onHover, onChoose }) {
    this.#body.addEventListener("pointermove", (event) => onHover(indexAt(event)));
    this.#body.addEventListener("pointerleave", () => onHover(null));
    this.#body.addEventListener("click", (event) => onChoose(indexAt(event) ?? 0));
    this.#scroller.addEventListener("scroll", () => {
      this.#top = this.#scroller.scrollTop;
      this.#draw();
    });
  }

  get #length() {
    return this.#encoding?.length ?? 0;
  }

  get #pitch() {
    return Math.min(ROW_HEIGHT, TALLEST / this.#length);
  }

  /**
   * @param {Encoding | null} encoding
   * @param {number[]} lit
   * @param {boolean} reveal Whether to scroll to the first lit token.
   */
  show(encoding, lit, reveal) {
    this.#encoding = encoding;
    this.#lit = lit;
    const row = lit[0] - this.#top / this.#pitch;
    const moves = reveal && (row < 0 || row > ROWS_IN_VIEW - 1.5);
    if (moves) this.#top = Math.max(lit[0] - ROWS_IN_VIEW / 2, 0) * this.#pitch;
    this.#draw();
    if (moves) this.#scroller.scrollTop = this.#top;
  }

  #draw() {
    const count = this.#length <= SHORT ? this.#length : ROWS_IN_VIEW + 2 * SPARE_ROWS;
    const top = Math.floor(this.#top / this.#pitch) - SPARE_ROWS;
    const first = Math.max(Math.min(top, this.#length - count), 0);
    byId("rows-above").style.height = `${first * this.#pitch}px`;
    byId("rows-below").style.height = `${(this.#length - first - count) * this.#pitch}px`;
    const { rows } = this.#body;
    const newCells = () => COLUMNS.map(([name]) => el("td", { class: name || null }));
    while (rows.length > count) this.#body.deleteRow(-1);
    while (rows.length < count) this.#body.append(el("tr", {}, newCells()));
    for (let at = 0; this.#encoding && at < count; at++) {
      this.#write(rows[at], this.#encoding.token(first + at));
    }
  }

  /**
   * @param {HTMLTableRowElement} row
   * @param {Token} token
   */
  #write(row, token) {
    row.dataset.index = String(token.index);
    row.classList.toggle("lit", this.#lit.includes(token.index));
    COLUMNS.forEach(([, textOf, draw], column) => {
      const [cell, text] = [row.cells[column], textOf(token)];
      if (this.#written.get(cell) === text) return;
      this.#written.set(cell, text);
      cell.replaceChildren(draw ? draw(text, token) : text);
    });
  }
}
