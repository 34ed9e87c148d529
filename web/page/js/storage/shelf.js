// Files and long texts, in IndexedDB. Each is stored once, under its tab's id and its own.

/** @typedef {File | string} Item */

const DATABASE = "puretok-page";
const VERSION = 1;
// A page is not told that its tab has closed for good, so what it leaves is deleted by age.
const KEPT_MS = 30 * 24 * 3600 * 1000;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const itemsOf = (/** @type {IDBValidKey} */ tab) => IDBKeyRange.bound([tab], [tab, []]);

export class Shelf {
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;
  #onEmptied;

  /** @param {() => void} onEmptied Called when any tab has deleted everything. */
  constructor(onEmptied) {
    this.#onEmptied = onEmptied;
  }

  async #open() {
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("items");
      request.result.createObjectStore("tabs", { keyPath: "tab" });
    };
    const database = await result(request);
    database.onversionchange = () => {
      database.close();
      this.#database = undefined;
      this.#onEmptied();
    };
    return database;
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    this.#database ??= this.#open();
    return (await this.#database).transaction(["items", "tabs"], mode);
  }

  /**
   * @param {string} tab
   * @param {string} id
   * @returns {Promise<Item | undefined>}
   */
  async read(tab, id) {
    return result((await this.#begin("readonly")).objectStore("items").get([tab, id]));
  }

  /**
   * Make `items` all that the tab has here.
   * @param {string} tab
   * @param {Map<string, Item>} items
   */
  async write(tab, items) {
    const transaction = await this.#begin("readwrite");
    const [store, tabs] = [transaction.objectStore("items"), transaction.objectStore("tabs")];
    if (items.size) tabs.put({ tab, time: Date.now() });
    const [keys, known] = await Promise.all([
      result(store.getAllKeys(itemsOf(tab))),
      result(tabs.getAll()),
    ]);
    const present = /** @type {string[][]} */ (keys).map(([, id]) => id);
    for (const id of present) if (!items.has(id)) store.delete([tab, id]);
    for (const [id, item] of items) if (!present.includes(id)) store.put(item, [tab, id]);
    for (const old of known.filter(({ time }) => time < Date.now() - KEPT_MS)) {
      store.delete(itemsOf(old.tab));
      tabs.delete(old.tab);
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  }

  /** Delete what every tab has stored. */
  async empty() {
    await result(indexedDB.deleteDatabase(DATABASE));
  }
}
