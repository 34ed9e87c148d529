// The table of tokens. Of a long one, only the rows in view exist.

import { byId, el } from "../dom.js";
import { shorten, visible } from "./visible.js";

const ROW_HEIGHT = 30;
const ROWS_IN_VIEW = 8;
const SPARE_ROWS = 2;
// A table this short is made whole, for the browser's search and for screen readers.
const SHORT = 100;
// Browsers cap an element's height, so a longer table gives each row fewer pixels to scroll.
const TALLEST = 15_000_000;
const SOURCE_LENGTH = 60;

const figure = (value) => String(value ?? "–");
const source = ({ kind, source }) => (source === undefined ? kind : shorten(source, SOURCE_LENGTH));

/** For each column: its class, its text, and what to draw for that. */
const COLUMNS = [
  ["number", ({ index }) => figure(index)],
  ["", ({ token }) => token, visible],
  ["number", ({ id }) => figure(id)],
  ["", source, (text, { characters }) => (characters ? visible(text) : el("em", {}, text))],
  ["number", ({ characters }) => figure(characters)],
  ["number", ({ bytes }) => figure(bytes)],
  ["number", ({ word }) => figure(word)],
];

export class TokenTable {
  scroller = byId("token-table");
  body = byId("token-rows");
  #encoding = null;
  #lit = [];
  #top = 0;

  /** `onHover(index or null)` and `onChoose(index)` tell what the user points at. */
  constructor({ onHover, onChoose }) {
    const indexAt = ({ target }) => Number(target.closest("tr").dataset.index);
    this.body.addEventListener("pointermove", (event) => onHover(indexAt(event)));
    this.body.addEventListener("pointerleave", () => onHover(null));
    this.body.addEventListener("click", (event) => onChoose(indexAt(event)));
    this.scroller.addEventListener("scroll", () => {
      this.#top = this.scroller.scrollTop;
      this.#draw();
    });
  }

  get #length() {
    return this.#encoding?.length ?? 0;
  }

  get #pitch() {
    return Math.min(ROW_HEIGHT, TALLEST / this.#length);
  }

  /** Show `encoding` (or nothing) with the tokens `lit`. With `reveal`, scroll to the first. */
  show(encoding, lit, reveal) {
    this.#encoding = encoding;
    this.#lit = lit;
    const row = lit[0] - this.#top / this.#pitch;
    const moves = reveal && (row < 0 || row > ROWS_IN_VIEW - 1);
    if (moves) this.#top = Math.max(lit[0] - ROWS_IN_VIEW / 2, 0) * this.#pitch;
    this.#draw();
    if (moves) this.scroller.scrollTop = this.#top;
  }

  #draw() {
    const count = this.#length <= SHORT ? this.#length : ROWS_IN_VIEW + 2 * SPARE_ROWS;
    const first = Math.max(Math.min(Math.floor(this.#top / this.#pitch) - SPARE_ROWS, this.#length - count), 0);
    byId("rows-above").style.height = `${first * this.#pitch}px`;
    byId("rows-below").style.height = `${(this.#length - first - count) * this.#pitch}px`;
    const { rows } = this.body;
    while (rows.length > count) this.body.deleteRow(-1);
    while (rows.length < count) this.body.append(el("tr", {}, COLUMNS.map(([name]) => el("td", { class: name || null }))));
    [...rows].forEach((row, position) => this.#write(row, this.#encoding.token(first + position)));
  }

  #write(row, token) {
    row.dataset.index = token.index;
    row.classList.toggle("lit", this.#lit.includes(token.index));
    COLUMNS.forEach(([, textOf, draw], column) => {
      const [cell, text] = [row.cells[column], textOf(token)];
      if (cell.shown === text) return;
      cell.shown = text;
      cell.replaceChildren(draw ? draw(text, token) : text);
    });
  }
}
