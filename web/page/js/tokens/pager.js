// Previous and next buttons around a label.

import { el, fill } from "../dom.js";

export class Pager {
  #page = 0;

  /** `noun` names a page for screen readers. `go(page)` is called to turn to one. */
  constructor(root, noun, go) {
    const button = (name, sign, step) =>
      el("button.small", { type: "button", "aria-label": `${name} ${noun}`, onclick: () => go(this.#page + step) }, sign);
    this.root = root;
    this.previous = button("Previous", "‹", -1);
    this.next = button("Next", "›", 1);
    this.label = el("span");
    fill(root, this.previous, this.label, this.next);
  }

  show(page, pages, label) {
    this.#page = page;
    this.root.hidden = pages < 2;
    this.label.textContent = label;
    this.previous.disabled = page === 0;
    this.next.disabled = page >= pages - 1;
  }
}
