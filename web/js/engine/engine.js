// Python, running in a worker, as an object with asynchronous calls.

/** An error from Python. `kind` is its class name. */
export class PythonError extends Error {
  constructor({ kind, message }) {
    super(message);
    this.kind = kind;
  }
}

export class Engine {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #calls = new Map();
  #lastId = 0;
  /** The error that ended the worker, if it has ended. */
  stopped = null;

  constructor(site, onProgress) {
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => this.#fail(event.message ?? "its files could not be loaded");
    this.ready = this.#send("start", site, { onProgress });
    // Each call reports a failed start, so there is no need to wait for `ready`.
    this.ready.catch(() => {});
  }

  /** Run a function of `puretok_page`. Calls are answered in order. */
  async call(method, args, extras = {}) {
    await this.ready;
    return this.#send(method, args, extras);
  }

  /** End the worker at once. Every call, waiting or later, rejects with `reason`. */
  stop(reason) {
    this.stopped = reason;
    this.#worker.terminate();
    for (const { reject } of this.#calls.values()) reject(reason);
    this.#calls.clear();
  }

  #fail(cause) {
    this.stop(new Error(`Python cannot run: ${cause}. Reload the page to try again.`));
  }

  #send(method, args, { bytes, onProgress }) {
    if (this.stopped) return Promise.reject(this.stopped);
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#calls.set(id, { resolve, reject, onProgress });
      this.#worker.postMessage({ id, method, args, bytes });
    });
  }

  #receive({ id, progress, json, binary, fatal }) {
    const call = this.#calls.get(id);
    if (!call) return;
    if (fatal !== undefined) return this.#fail(fatal);
    if (progress) return call.onProgress?.(progress);
    this.#calls.delete(id);
    const { result, error } = JSON.parse(new TextDecoder().decode(json));
    if (error) call.reject(new PythonError(error));
    else call.resolve(binary?.length ? { ...result, binary } : result);
  }
}
