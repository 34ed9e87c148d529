// Small helpers for building the page. Strings always become text nodes, never markup.

/** @typedef {unknown} Child A node, a string, a number, a list of them, or nothing. */

export const byId = (/** @type {string} */ id) =>
  /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * `el("td.number", {title: "…"}, 42)`. Null and false attributes and children are left out.
 * @param {string} selector
 * @param {Record<string, any>} attributes
 * @param {Child[]} children
 */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {any[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
}

/** @type {WeakMap<Element, string>} */
const keys = new WeakMap();

/**
 * Make `parent` show `items`, keeping the children whose `key` is still wanted. Laying out a new
 * element costs far more than moving an old one, and a keystroke changes few.
 * @template T
 * @param {Element} parent
 * @param {T[]} items
 * @param {(item: T) => string} key
 * @param {(item: T) => HTMLElement} make
 */
export function reconcile(parent, items, key, make) {
  const spare = Map.groupBy(parent.children, (child) => keys.get(child));
  const children = items.map((item) => {
    const child = spare.get(key(item))?.shift() ?? make(item);
    keys.set(child, key(item));
    return /** @type {HTMLElement} */ (child);
  });
  for (const unwanted of [...spare.values()].flat()) unwanted.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
  return children;
}

/**
 * The value of `data-NAME` on what an event happened in, or null.
 * @param {Event} event
 * @param {string} name
 */
export const dataAt = ({ target }, name) =>
  /** @type {Element} */ (target).closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? null;

export const number = new Intl.NumberFormat("en").format;

/** @type {(count: number, noun: string) => string} */
export const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @param {string[] | null} headings Those that start with "#" are over columns of numbers.
 * @param {Child[][]} rows
 */
export function table(headings, rows) {
  const kind = (/** @type {number} */ at) => (headings?.[at].startsWith("#") ? ".number" : "");
  const head = headings?.map((text, at) =>
    el(`${text ? "th" : "td"}${kind(at)}`, {}, text.replace(/^#/, "")),
  );
  const cells = (/** @type {Child[]} */ row) =>
    row.map((cell, at) => el(`td${kind(at)}`, {}, cell));
  const body = rows.map((row) => el("tr", {}, cells(row)));
  const parts = [head && el("thead", {}, el("tr", {}, head)), el("tbody", {}, body)];
  return el("div.scroller", {}, el("table", {}, parts));
}

/**
 * Show a message in a notice box, or hide the box if there is none.
 * @param {HTMLElement} box
 * @param {string | null | false} [message]
 */
export function notify(box, message) {
  box.textContent = message || "";
  box.hidden = !message;
}

/**
 * Show or hide a button. If it had the focus, that goes to `next` and is not lost.
 * @param {HTMLElement} button
 * @param {boolean} isShown
 * @param {HTMLElement} next
 */
export function offer(button, isShown, next) {
  if (!isShown && button === document.activeElement) next.focus();
  button.hidden = !isShown;
}

/** @type {ReturnType<typeof setTimeout>} */
let toastTimer;

/** @param {string} message */
export function toast(message) {
  const box = byId("toast");
  box.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), 2500 + 40 * message.length);
}

/**
 * Copy a text that may not be ready. Browsers allow that only if they are told at the click.
 * @param {Promise<[text: string, done: string]> | [text: string, done: string]} content
 */
export async function copy(content) {
  const ready = Promise.resolve(content);
  const blob = ready.then(([text]) => new Blob([text], { type: "text/plain" }));
  const write = async () => navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  const [made, written] = await Promise.allSettled([ready, write(), blob]);
  if (made.status === "rejected") toast(made.reason.message);
  else if (written.status === "fulfilled") toast(made.value[1]);
  else
    toast("The browser did not allow copying. It needs HTTPS or localhost, and your permission.");
}

/** A name that no other tab will think of. `crypto.randomUUID` would need HTTPS. */
export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
