// @ts-nocheck
// A plain text box with its tokens drawn behind the text. Only the lines in view are drawn.

import { el, reconcile } from "../dom.js";
import { sharedBoxes, spanBoxes, visibleStretches, wholeCharacters } from "./boxes.js";
import { TextLayout } from "./text-layout.js";

// Lines just out of view are drawn too, so that slow scrolling shows no gap.
const MARGIN = 16;
// How far a box reaches above and below its characters.
const BLEED = 3;

/** Make `layer` show `boxes`, which are `{x, y, width, height, newline, className}`. */
function draw(layer, boxes) {
  const place = ({ x, y, width, height }) =>
    `left:${x}px;top:${y - BLEED}px;width:${width}px;height:${height + 2 * BLEED}px`;
  reconcile(layer, boxes, place, (box) => el("i", { style: place(box) })).forEach((element, index) => {
    const { className, newline } = boxes[index];
    const wanted = newline ? `${className} newline` : className;
    if (element.className !== wanted) element.className = wanted;
  });
}

/** The direction in which the browser would set a text that begins like this. */
function directionOf(text) {
  return el("p", { dir: "auto" }, text.slice(0, 200)).matches(":dir(rtl)") ? "rtl" : "ltr";
}

export class Editor {
  #text = "";
  #spansBetween = () => [];
  #drawn = [];
  #lit = [];
  #reveal = false;
  #frame = null;

  /** `onCaret(offset)` and `onHover(token or null)` tell what the user points at. */
  constructor(box, { onCaret, onHover }) {
    this.box = box;
    this.layout = new TextLayout(el("div.mirror"));
    this.marks = el("div.marks");
    this.lights = el("div.lights");
    this.sheet = el("div.sheet", {}, this.layout.mirror, this.marks, this.lights);
    box.before(el("div.backdrop", { "aria-hidden": "true" }, this.sheet));

    box.addEventListener("scroll", () => this.#paint());
    box.addEventListener("input", () => {
      this.#setDirection();
      requestAnimationFrame(() => this.#layOutAhead());
    });
    document.addEventListener("selectionchange", () => {
      if (document.activeElement === box) onCaret(this.caret);
    });
    box.addEventListener("focus", () => onCaret(this.caret));
    box.addEventListener("pointermove", (event) => event.buttons || onHover(this.#tokenUnder(event)));
    box.addEventListener("pointerleave", () => onHover(null));
    new ResizeObserver(([{ contentRect }]) => {
      this.layout.mirror.style.width = `${contentRect.width}px`;
      this.layout.reset();
      this.#paint();
    }).observe(box);
  }

  get caret() {
    return this.box.selectionDirection === "backward" ? this.box.selectionStart : this.box.selectionEnd;
  }

  /** Draw over `text` what `spansBetween(start, end)` gives: `{start, end, className, token}`. */
  show(text, spansBetween) {
    this.#text = text;
    this.#spansBetween = spansBetween;
    this.#lit = [];
    this.layout.setText(text);
    this.#setDirection();
    this.#paint();
  }

  /** Outline these `{start, end}` spans, and with `reveal` scroll the first into view. */
  light(spans, reveal) {
    this.#lit = spans;
    this.#reveal = reveal && spans.length > 0;
    if (this.#frame === null) this.#paintLights();
  }

  #setDirection() {
    const editor = this.box.parentElement;
    const direction = directionOf(this.box.value);
    if (editor.dir === direction) return;
    editor.dir = direction;
    this.layout.reset();
  }

  /** Lay out what was typed while Python is still tokenizing it, rather than afterwards. */
  #layOutAhead() {
    const { value, scrollTop, clientHeight } = this.box;
    this.layout.setText(value);
    if (clientHeight) this.layout.extend({ y: scrollTop + clientHeight + MARGIN });
  }

  /** Whether the layout reaches `goal`. If not, painting goes on in the next frame. */
  #reach(goal) {
    cancelAnimationFrame(this.#frame);
    this.#frame = this.layout.extend(goal) ? null : requestAnimationFrame(() => this.#paint());
    return this.#frame === null;
  }

  #paint() {
    const { scrollTop, clientHeight } = this.box;
    const bottom = scrollTop + clientHeight + MARGIN;
    if (!clientHeight || !this.#reach({ y: bottom })) {
      this.marks.replaceChildren();
      return;
    }
    const [from, to] = [this.layout.offsetBelow(scrollTop - MARGIN), this.layout.offsetBelow(bottom)];
    const spans = visibleStretches(this.#text, from, to).flatMap(([start, end]) =>
      this.#spansBetween(start, end).map((span) => ({ ...span, start: Math.max(span.start, start), end: Math.min(span.end, end) })),
    );
    const boxes = sharedBoxes(this.layout, this.#text, spans);
    this.#drawn = spans.flatMap(({ className, token }, index) => boxes[index].map((box) => ({ ...box, className, token })));
    this.#paintLights();
    draw(this.marks, this.#drawn);
    this.sheet.style.translate = `0 ${-scrollTop}px`;
  }

  #paintLights() {
    if (this.#reveal && !this.#reach({ offset: this.#lit[0].start })) return;
    const boxes = this.#lit.flatMap(({ start, end }) =>
      spanBoxes(this.layout, this.#text, ...wholeCharacters(this.#text, start, end)),
    );
    draw(this.lights, boxes.map((box) => ({ ...box, className: "light" })));
    if (this.#reveal && boxes.length) {
      const { scrollTop, clientHeight } = this.box;
      const { y, height } = boxes[0];
      if (y < scrollTop || y + 2 * height > scrollTop + clientHeight) this.box.scrollTop = y - clientHeight / 2;
    }
    this.#reveal = false;
  }

  #tokenUnder({ clientX, clientY }) {
    const origin = this.layout.mirror.getBoundingClientRect();
    const [x, y] = [clientX - origin.left, clientY - origin.top];
    const under = (box) => x >= box.x && x < box.x + box.width && y >= box.y - BLEED && y < box.y + box.height + BLEED;
    return this.#drawn.find(under)?.token ?? null;
  }
}
