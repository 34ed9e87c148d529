// Keep the user's work across reloads.
//
// The record is JSON in sessionStorage, which belongs to one tab and can be written as the page
// closes. Files and long texts are too large for it, and go on the shelf, which takes time. So the
// record holds a long text as an edit of its last copy there, and is complete at any moment.

import { byId, newId, notify, toast } from "../dom.js";
import { editBetween, edited } from "../edits.js";
import { FRESH, pick, state, update, WORK, watch } from "../state.js";
import { Shelf } from "./shelf.js";

/**
 * @import { Item } from "./shelf.js"
 * @import { State } from "../state.js"
 */

const VERSION = 1;
const RECORD = `puretok-page-${VERSION}`;
const LONG_TEXT = 50_000;
const DELAY_MS = 300;
const REFUSED =
  "The browser's storage is full or switched off, so a reload will lose some of your work. " +
  "Everything else goes on working.";

let tab = newId();
let hasLeft = false;
/** The items that the record needs. @type {Map<Item, { id: string, isStored: boolean }>} */
let items = new Map();
/** The ids last sent to the shelf, and whether it has answered. */
let shelved = { ids: /** @type {string | null} */ (null), isDone: true };
/** @type {ReturnType<typeof setTimeout>} */
let timer;

const shelf = new Shelf(() => {
  for (const item of items.values()) item.isStored = false;
  shelved.ids = null;
  if (items.size) save();
});

/**
 * What the record holds in place of a value.
 * @param {unknown} value
 * @param {typeof items} needed The items that this refers to are added.
 */
function packed(value, needed) {
  const idOf = (/** @type {Item} */ item) => {
    const entry = needed.get(item) ?? items.get(item) ?? { id: newId(), isStored: false };
    needed.set(item, entry);
    return entry.id;
  };
  if (value instanceof File) return { shelved: idOf(value) };
  if (typeof value !== "string" || value.length < LONG_TEXT) return value;
  const [nearest] = [...items]
    .flatMap(([base, { isStored }]) => (isStored && typeof base === "string" ? base : []))
    .map((base) => ({ base, edit: editBetween(base, value) }))
    .sort((a, b) => a.edit.inserted.length - b.edit.inserted.length);
  if (!nearest || nearest.edit.inserted.length >= LONG_TEXT) idOf(value);
  // An object, so that `JSON.stringify` does not come back here with what was inserted.
  const edit = nearest && { ...nearest.edit, inserted: Object(nearest.edit.inserted) };
  return nearest ? { shelved: idOf(nearest.base), edit } : value;
}

/**
 * @param {any} value
 * @param {(id: string) => Promise<Item>} read
 * @returns {Promise<any>}
 */
async function unpacked(value, read) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return Promise.all(value.map((each) => unpacked(each, read)));
  if (typeof value.shelved === "string") {
    const item = await read(value.shelved);
    return typeof item === "string" ? edited(item, value.edit) : item;
  }
  const values = await unpacked(Object.values(value), read);
  return Object.fromEntries(Object.keys(value).map((key, at) => [key, values[at]]));
}

/** Returns whether a reload now would lose something that is still being stored. */
function save() {
  clearTimeout(timer);
  /** @type {typeof items} */
  const needed = new Map();
  const record = { version: VERSION, tab, hasLeft, work: pick(WORK) };
  const json = JSON.stringify(record, (_, value) => packed(value, needed));
  let isWritten = true;
  try {
    sessionStorage.setItem(RECORD, json);
  } catch {
    isWritten = false;
  }
  // Until there is a new record, the old one needs its items.
  items = isWritten ? needed : new Map([...[...items].filter(([, it]) => it.isStored), ...needed]);
  shelve();
  const lacksFile = [...needed].some(([item, { isStored }]) => item instanceof File && !isStored);
  const isIncomplete = !isWritten || lacksFile;
  if (shelved.isDone || !isIncomplete) notify(byId("storage-note"), isIncomplete && REFUSED);
  return isIncomplete && !shelved.isDone;
}

async function shelve() {
  const entries = [...items];
  const ids = entries.map(([, { id }]) => id).sort();
  if (String(ids) === shelved.ids || !shelved.isDone) return;
  const attempt = { ids: String(ids), isDone: false };
  shelved = attempt;
  try {
    await shelf.write(tab, new Map(entries.map(([item, { id }]) => [id, item])));
    for (const [, entry] of entries) entry.isStored = true;
  } catch {
    // `save` sees what is not stored, and says so.
  }
  attempt.isDone = true;
  if (items.size || entries.length) save();
}

/** The saved work, or null. It says so if a part is gone. */
export async function restore() {
  /** @type {{ version: number, tab: string, hasLeft: boolean, work: Record<string, unknown> }} */
  let record;
  try {
    record = JSON.parse(sessionStorage.getItem(RECORD) ?? "null");
  } catch {
    return null;
  }
  if (record?.version !== VERSION) return null;
  // A duplicated tab begins with a copy of a record that is still in use.
  if (record.hasLeft) tab = record.tab;
  /** @type {Map<string, Promise<Item>>} */
  const reads = new Map();
  const read = async (/** @type {string} */ id) => {
    const item = await shelf.read(record.tab, id);
    if (item === undefined) throw new Error("missing");
    items.set(item, { id, isStored: record.hasLeft });
    return item;
  };
  const readOnce = (/** @type {string} */ id) => {
    const item = reads.get(id) ?? read(id);
    reads.set(id, item);
    return item;
  };
  const work = [];
  for (const key of WORK.filter((each) => each in record.work)) {
    try {
      work.push([key, await unpacked(record.work[key], readOnce)]);
    } catch {
      notify(byId("page-error"), "The browser did not keep a file or a long text of this tab.");
    }
  }
  return /** @type {Partial<State>} */ (Object.fromEntries(work));
}

async function clear() {
  if (!confirm("Clear your texts, files and settings from this page and from the browser?")) return;
  // A preset holds nothing of the user's, so it need not be loaded again.
  const names = /** @type {const} */ (["tokenizerName", "otherName", "chatterName"]);
  const presets = names.filter((key) => !state.opened.some(({ name }) => name === state[key]));
  update({ ...FRESH, ...pick(["view", "visit", ...presets]) });
  items.clear();
  save();
  const failure = "The browser did not allow its storage to be cleared.";
  toast(
    await shelf.empty().then(
      () => "Cleared.",
      () => failure,
    ),
  );
}

export function startSaving() {
  watch(WORK, () => {
    clearTimeout(timer);
    timer = setTimeout(save, DELAY_MS);
  });
  watch(["opened", "corpusFiles", "trained"], save);
  addEventListener("beforeunload", (event) => save() && event.preventDefault());
  // Phones discard a hidden page without any other event.
  document.addEventListener("visibilitychange", save);
  for (const type of ["pagehide", "pageshow"]) {
    addEventListener(type, () => {
      hasLeft = type === "pagehide";
      // While this page was away, another in the same tab may have changed the shelf.
      if (!hasLeft) shelved.ids = null;
      save();
    });
  }
  byId("clear").addEventListener("click", clear);
}
