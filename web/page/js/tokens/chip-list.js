// The tokens as chips, a page at a time, so that a long text costs no more to show.

import { number, reconcile } from "../dom.js";
import { Pager } from "./pager.js";
import { chip } from "./visible.js";

const PAGE_SIZE = 100;
const MOVES = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, PageUp: -PAGE_SIZE, PageDown: PAGE_SIZE, Home: -Infinity, End: Infinity };

function makeChip({ id, label, kind }) {
  const name = `${label}, id ${id}${kind ? `, ${kind}` : ""}`;
  return chip(label, "", id, { role: "option", tabindex: -1, "aria-label": name });
}

function indexAt({ target }) {
  const index = target.closest("[data-index]")?.dataset.index;
  return index === undefined ? null : Number(index);
}

export class ChipList {
  #encoding = null;
  #page = 0;
  #lit = [];

  /** `onHover(index or null)` and `onFocus(index)` tell what the user points at. */
  constructor(root, pagerRoot, { onHover, onFocus }) {
    this.root = root;
    this.pager = new Pager(pagerRoot, "tokens", (page) => {
      this.#turnTo(page);
      root.scrollTop = 0;
    });
    // Not `pointerover`, which also fires when typing redraws what is under a resting pointer.
    root.addEventListener("pointermove", (event) => onHover(indexAt(event)));
    root.addEventListener("pointerleave", () => onHover(null));
    root.addEventListener("focusin", (event) => indexAt(event) !== null && onFocus(indexAt(event)));
    root.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** Show `encoding` (or nothing), on the page of the token `near` if one is given. */
  show(encoding, near) {
    this.#encoding = encoding;
    this.#lit = [];
    const lastPage = Math.max(Math.ceil((encoding?.length ?? 0) / PAGE_SIZE) - 1, 0);
    this.#turnTo(near === undefined ? Math.min(this.#page, lastPage) : Math.floor(near / PAGE_SIZE));
  }

  /** Mark these tokens, and with `reveal` bring the first into view. */
  light(indices, reveal) {
    this.#lit = indices;
    const page = Math.floor(indices[0] / PAGE_SIZE);
    if (reveal && indices.length && page !== this.#page) this.#turnTo(page);
    const first = this.#mark();
    if (!reveal || !first) return;
    // `scrollIntoView` would scroll the whole page too.
    const [outer, inner] = [this.root.getBoundingClientRect(), first.getBoundingClientRect()];
    if (inner.top < outer.top || inner.bottom > outer.bottom) this.root.scrollTop += inner.top - outer.top - outer.height / 2;
  }

  #mark() {
    const { root } = this;
    const lit = this.#lit.map((index) => root.children[index - this.#page * PAGE_SIZE]).filter(Boolean);
    for (const each of root.querySelectorAll("[aria-selected]")) each.removeAttribute("aria-selected");
    for (const each of lit) each.setAttribute("aria-selected", "true");
    // The chips are one stop for the Tab key. Arrow keys move among them.
    root.querySelector('[tabindex="0"]')?.setAttribute("tabindex", -1);
    (lit[0] ?? root.firstElementChild)?.setAttribute("tabindex", 0);
    return lit[0];
  }

  #turnTo(page) {
    const count = this.#encoding?.length ?? 0;
    const [first, end] = [page * PAGE_SIZE, Math.min((page + 1) * PAGE_SIZE, count)];
    const tokens = Array.from({ length: end - first }, (_, i) => this.#encoding.token(first + i));
    this.#page = page;
    this.pager.show(page, Math.ceil(count / PAGE_SIZE), `${number(first)}–${number(end - 1)}`);
    const key = ({ id, kind, token, label }) => `${id} ${kind} ${token} ${label}`;
    reconcile(this.root, tokens, key, makeChip).forEach((element, position) => {
      const { index, look } = tokens[position];
      if (element.dataset.index !== String(index)) element.dataset.index = index;
      if (element.className !== `chip ${look}`) element.className = `chip ${look}`;
    });
    this.#mark();
  }

  #onKey(event) {
    if (!(event.key in MOVES) || indexAt(event) === null) return;
    event.preventDefault();
    const target = Math.min(Math.max(indexAt(event) + MOVES[event.key], 0), this.#encoding.length - 1);
    this.#turnTo(Math.floor(target / PAGE_SIZE));
    this.root.children[target % PAGE_SIZE].focus();
  }
}
