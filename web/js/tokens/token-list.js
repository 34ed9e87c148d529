// The tokens as chips and as a table, a page at a time, so that a long text costs no more to show.

import { byId, el, number } from "../dom.js";
import { Pager } from "./pager.js";
import { chip, colour, visible } from "./visible.js";

const PAGE_SIZE = 200;
const NONE = "–";

function makeChip({ index, id, label, token, kind }) {
  const name = `${token}, id ${id}${kind ? `, ${kind}` : ""}`;
  const attributes = { role: "option", tabindex: -1, "data-index": index, "aria-label": name };
  return chip(label, kind ?? colour(index), id, attributes);
}

function makeRow({ index, id, token, kind, source, characters, bytes, word }) {
  const figure = (value) => el("td.number", {}, String(value ?? NONE));
  const origin = kind ? el("em", {}, kind) : visible(source.slice(0, 60));
  const cells = [el("td", {}, visible(token)), figure(id), el("td", {}, origin)];
  return el("tr", { "data-index": index }, figure(index), cells, [characters, bytes, word].map(figure));
}

/** Make `parent` show `tokens`, keeping each child whose `key` is unchanged. */
function reconcile(parent, tokens, key, make) {
  const children = [...parent.children];
  tokens.forEach((token, position) => {
    const [old, signature] = [children[position], key(token)];
    if (old?.signature === signature) return;
    const child = Object.assign(make(token), { signature });
    if (old) old.replaceWith(child);
    else parent.append(child);
  });
  for (const extra of children.slice(tokens.length)) extra.remove();
}

/** Scroll `box`, and not the whole page as `scrollIntoView` would. */
function scrollWithin(box, child, headroom = 0) {
  const [outer, inner] = [box.getBoundingClientRect(), child.getBoundingClientRect()];
  if (inner.top < outer.top + headroom || inner.bottom > outer.bottom) {
    box.scrollTop += inner.top - outer.top - box.clientHeight / 2;
  }
}

export class TokenList {
  chips = byId("chips");
  rows = byId("token-rows");
  #encoding = null;
  #page = 0;
  #lit = [];

  /** `onHover(index or null)` and `onFocus(index)` tell what the user points at. */
  constructor({ onHover, onFocus }) {
    this.pager = new Pager(byId("token-pager"), "tokens", (page) => {
      this.#turnTo(page);
      this.chips.scrollTop = byId("token-table").scrollTop = 0;
    });
    const indexOf = ({ target }) => target.closest("[data-index]")?.dataset.index;
    for (const parent of [this.chips, this.rows]) {
      // Not `pointerover`, which also fires when typing redraws what is under a resting pointer.
      parent.addEventListener("pointermove", (event) => onHover(indexOf(event) ? Number(indexOf(event)) : null));
      parent.addEventListener("pointerleave", () => onHover(null));
    }
    this.rows.addEventListener("click", (event) => onFocus(Number(indexOf(event))));
    this.chips.addEventListener("focusin", (event) => indexOf(event) && onFocus(Number(indexOf(event))));
    this.chips.addEventListener("keydown", (event) => this.#onKey(event, Number(indexOf(event))));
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
    const [chip] = this.#mark(this.chips);
    const [row] = this.#mark(this.rows);
    this.#setTabStop();
    if (reveal && chip) scrollWithin(this.chips, chip);
    if (reveal && row) scrollWithin(byId("token-table"), row, row.offsetHeight);
  }

  #mark(parent) {
    const lit = this.#lit.map((index) => parent.children[index - this.#page * PAGE_SIZE]).filter(Boolean);
    for (const child of parent.querySelectorAll("[aria-selected]")) child.removeAttribute("aria-selected");
    for (const child of lit) child.setAttribute("aria-selected", "true");
    return lit;
  }

  /** The chips are one stop for the Tab key. Arrow keys move among them. */
  #setTabStop() {
    this.chips.querySelector('[tabindex="0"]')?.setAttribute("tabindex", -1);
    (this.chips.querySelector("[aria-selected]") ?? this.chips.firstElementChild)?.setAttribute("tabindex", 0);
  }

  #turnTo(page) {
    const count = this.#encoding?.length ?? 0;
    const [first, end] = [page * PAGE_SIZE, Math.min((page + 1) * PAGE_SIZE, count)];
    const tokens = Array.from({ length: end - first }, (_, i) => this.#encoding.token(first + i));
    this.#page = page;
    this.pager.show(page, Math.ceil(count / PAGE_SIZE), `${number(first)}–${number(end - 1)}`);
    reconcile(this.chips, tokens, ({ index, id, label, kind }) => [index, id, label, kind].join(), makeChip);
    reconcile(this.rows, tokens, (token) => Object.values(token).join(), makeRow);
    this.#mark(this.chips);
    this.#mark(this.rows);
    this.#setTabStop();
  }

  #onKey(event, index) {
    const last = this.#encoding.length - 1;
    const moves = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, PageUp: -PAGE_SIZE, PageDown: PAGE_SIZE, Home: -last, End: last };
    if (!(event.key in moves) || Number.isNaN(index)) return;
    event.preventDefault();
    const target = Math.min(Math.max(index + moves[event.key], 0), last);
    this.#turnTo(Math.floor(target / PAGE_SIZE));
    this.chips.children[target % PAGE_SIZE].focus();
  }
}
