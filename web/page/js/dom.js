// Small helpers for building the page. Strings always become text nodes, never markup.

export const byId = (id) => document.getElementById(id);

/** `el("td.number", {title: "…"}, 42)`. Null and false attributes and children are left out. */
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

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
}

/**
 * Make `parent` show `items`, keeping the children whose `key` is still wanted. Laying out a new
 * element costs far more than moving an old one, and a keystroke changes few.
 */
export function reconcile(parent, items, key, make) {
  const spare = Map.groupBy(parent.children, (child) => child.key);
  const children = items.map((item) => spare.get(key(item))?.shift() ?? Object.assign(make(item), { key: key(item) }));
  for (const unwanted of [...spare.values()].flat()) unwanted.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
  return children;
}

const GROUPED = new Intl.NumberFormat("en");
export const number = (value) => GROUPED.format(value);
export const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** A table. `headings` may be null, and those that start with "#" are over columns of numbers. */
export function table(headings, rows) {
  const kind = (column) => (headings?.[column].startsWith("#") ? ".number" : "");
  const head = headings?.map((text, i) => el(`${text ? "th" : "td"}${kind(i)}`, {}, text.replace(/^#/, "")));
  const body = rows.map((row) => el("tr", {}, row.map((cell, i) => el(`td${kind(i)}`, {}, cell))));
  return el("div.scroller", {}, el("table", {}, head && el("thead", {}, el("tr", {}, head)), el("tbody", {}, body)));
}

/** Show a message in a notice box, or hide the box if there is none. */
export function notify(box, message) {
  box.textContent = message ?? "";
  box.hidden = !message;
}

let toastTimer;

export function toast(message) {
  const box = byId("toast");
  box.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), 2500 + 40 * message.length);
}

export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    toast("The browser did not allow copying. It needs HTTPS or localhost, and your permission.");
  }
}

export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Call `take(file)` for a file dropped on `target`. The innermost target gets it. */
export function onFileDrop(target, take) {
  const handle = (type, action) =>
    target.addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      target.classList.toggle("dropping", type === "dragover");
      action?.(event);
    });
  handle("dragover");
  handle("dragleave");
  handle("drop", ({ dataTransfer: { files } }) => files.length && take(files[0]));
}

/** Call `take(file)` for a file chosen with `button`, even the same file again. */
export function onFileChoice(button, input, take) {
  button.addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const [file] = input.files;
    input.value = "";
    if (file) take(file);
  });
}
