// The tokens as chips, a page at a time, so that a long text costs no more to show.

import { dataAt, number, reconcile } from "../dom.js";
import { Pager } from "./pager.js";
import { chip } from "./visible.js";

/** @import { Encoding, Token } from "./encoding.js" */

const PAGE_SIZE = 100;
/** @type {Record<string, number>} */
const MOVES = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -PAGE_SIZE,
  PageDown: PAGE_SIZE,
  Home: -Infinity,
  End: Infinity,
};

/** @param {Token} token */
function makeChip({ id, label, kind }) {
  const name = `${label}, id ${id}${kind ? `, ${kind}` : ""}`;
  return chip(label, "", id, { role: "option", tabindex: -1, "aria-label": name });
}

/** @param {Event} event */
export function indexAt(event) {
  const index = dataAt(event, "index");
  return index === null ? null : Number(index);
}

export class ChipList {
  #root;
  #pager;
  /** @type {Encoding | null} */
  #encoding = null;
  /** @type {number[]} */
  #lit = [];

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} pagerRoot
   * @param {{ onHover(index: number | null): void, onFocus(index: number): void }} listeners
   */
  constructor(root, pagerRoot, { onHover, onFocus }) {
    this.#root = root;
    this.#pager = new Pager(pagerRoot, "tokens", (page) => {
      this.#turnTo(page);
      root.scrollTop = 0;
    });
    // Not `pointerover`, which also fires when typing redraws what is under a resting pointer.
    root.addEventListener("pointermove", (event) => onHover(indexAt(event)));
    root.addEventListener("pointerleave", () => onHover(null));
    root.addEventListener("focusin", (event) => {
      const index = indexAt(event);
      if (index !== null) onFocus(index);
    });
    root.addEventListener("keydown", (event) => this.#onKey(event));
  }

  get #length() {
    return this.#encoding?.length ?? 0;
  }

  /**
   * @param {Encoding | null} encoding
   * @param {number} [near] The token whose page to show.
   */
  show(encoding, near) {
    this.#encoding = encoding;
    this.#lit = [];
    const first = near ?? Math.min(this.#pager.page * PAGE_SIZE, Math.max(this.#length - 1, 0));
    this.#turnTo(Math.floor(first / PAGE_SIZE));
  }

  /**
   * Mark these tokens, and with `reveal` bring the first into view.
   * @param {number[]} indices
   * @param {boolean} reveal
   */
  light(indices, reveal) {
    this.#lit = indices;
    const page = Math.floor(indices[0] / PAGE_SIZE);
    if (reveal && indices.length && page !== this.#pager.page) this.#turnTo(page);
    const first = this.#mark();
    if (!reveal || !first) return;
    // `scrollIntoView` would scroll the whole page too.
    const [outer, inner] = [this.#root.getBoundingClientRect(), first.getBoundingClientRect()];
    const isOutside = inner.top < outer.top || inner.bottom > outer.bottom;
    if (isOutside) this.#root.scrollTop += inner.top - outer.top - outer.height / 2;
  }

  #mark() {
    const root = this.#root;
    const lit = this.#lit.flatMap(
      (index) => root.children[index - this.#pager.page * PAGE_SIZE] ?? [],
    );
    for (const each of root.querySelectorAll("[aria-selected]"))
      each.removeAttribute("aria-selected");
    for (const each of lit) each.setAttribute("aria-selected", "true");
    // The chips are one stop for the Tab key. Arrow keys move among them.
    root.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    (lit[0] ?? root.firstElementChild)?.setAttribute("tabindex", "0");
    return lit[0];
  }

  /** @param {number} page */
  #turnTo(page) {
    const encoding = this.#encoding;
    const [first, end] = [page * PAGE_SIZE, Math.min((page + 1) * PAGE_SIZE, this.#length)];
    const tokens = encoding
      ? Array.from({ length: end - first }, (_, at) => encoding.token(first + at))
      : [];
    this.#pager.show(
      page,
      Math.ceil(this.#length / PAGE_SIZE),
      `${number(first)}–${number(end - 1)}`,
    );
    const key = (/** @type {Token} */ { id, kind, token, label }) =>
      `${id} ${kind} ${token} ${label}`;
    reconcile(this.#root, tokens, key, makeChip).forEach((element, position) => {
      const { index, look } = tokens[position];
      if (element.dataset.index !== String(index)) element.dataset.index = String(index);
      if (element.className !== `chip ${look}`) element.className = `chip ${look}`;
    });
    this.#mark();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const index = indexAt(event);
    if (!(event.key in MOVES) || index === null) return;
    event.preventDefault();
    const target = Math.min(Math.max(index + MOVES[event.key], 0), this.#length - 1);
    this.#turnTo(Math.floor(target / PAGE_SIZE));
    /** @type {HTMLElement} */ (this.#root.children[target % PAGE_SIZE]).focus();
  }
}
