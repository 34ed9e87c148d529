// The worker: it starts Pyodide and passes calls to `puretok_bridge`, one at a time.
// It has no static import, so a bundler can copy it as an asset.

/**
 * @import { PyodideAPI } from "pyodide"
 * @import { Call, ModelFile } from "./python.js"
 * @typedef {{ files: Record<string, { url: string, size: number }>, lockFileContents: any }} Runtime
 * @typedef {(progress: object) => void} Report
 */

// zipimport unpacks and compiles each module twice, the first time only to learn its file name.
// Python runs this before Pyodide's own imports, which are most of its start.
const SITECUSTOMIZE = `
import sys, zipimport

class Importer(zipimport.zipimporter):
    def get_filename(self, fullname):
        path = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
        return f"{path}/__init__.py" if self.is_package(fullname) else f"{path}.py"

sys.path_hooks.insert(0, Importer)
sys.path_importer_cache.clear()
`;

/** @type {(FS: PyodideAPI["FS"], paths: { sitePackages: string }) => Promise<void>} */
const fsInit = async (FS, { sitePackages }) =>
  FS.writeFile(`${sitePackages}/sitecustomize.py`, SITECUSTOMIZE);

/** @type {PyodideAPI} */
let pyodide;
/** @type {any} */
let answer;

/**
 * A variable specifier, which bundlers leave alone.
 * @param {string} specifier
 */
const load = (specifier) => import(/* @vite-ignore */ /* webpackIgnore: true */ specifier);

/**
 * Fetches all of Pyodide's files at once, and hands them over when it asks. It would fetch them in
 * turn, by names that bundlers change, without progress, and wait for ever after a failure.
 * @param {Runtime} runtime
 * @param {Report} report
 * @returns {Promise<PyodideAPI>}
 */
function startInBrowser({ files, lockFileContents }, report) {
  return new Promise((resolve, reject) => {
    const large = ["pyodide.asm.wasm", "python_stdlib.zip"];
    const total = large.reduce((sum, name) => sum + files[name].size, 0);
    let loaded = 0;
    let reported = -total;
    /** @param {string} name */
    const failed = (name) => (/** @type {Error} */ error) => {
      reject(new Error(`${name} could not be downloaded (${error.message})`));
      return new Promise(() => {});
    };
    /** @param {string} name */
    async function download(name) {
      const response = await fetch(files[name].url);
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      const type = response.headers.get("Content-Type");
      if (type?.startsWith("text/html")) throw new Error("the server sent a web page");
      const counter = new WritableStream({
        write(piece) {
          loaded += piece.length;
          if (loaded >= total) report({ stage: "starting" });
          // Each report makes the page draw, which competes with the start.
          else if (loaded - reported > total / 25) {
            reported = loaded;
            report({ stage: "python", loaded, total });
          }
        },
      });
      response.clone().body?.pipeTo(counter).catch(failed(name));
      // Browsers compile a stream only if it has this type, and keep the code only if it came so.
      if (!name.endsWith(".wasm") || type === "application/wasm") return response;
      return new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
    }
    const responses = new Map(large.map((name) => [name, download(name).catch(failed(name))]));
    globalThis.fetch = (url) =>
      responses.get(String(url).split("/").pop() ?? "") ?? Promise.reject();
    // Pyodide only logs it if the browser cannot compile its WebAssembly.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => {
      const compiling = instantiate(...given);
      compiling.catch(({ name, message }) => {
        const cause = "this browser is too old, or the page's security policy forbids WebAssembly";
        reject(new Error(name === "CompileError" ? `${cause} (${message})` : message));
      });
      return compiling;
    };
    const scripts = ["pyodide.mjs", "pyodide.asm.mjs"];
    Promise.all(scripts.map((name) => load(files[name].url).catch(failed(name))))
      .then(([{ loadPyodide }, { default: createPyodideModule }]) => {
        const indexURL = new URL(".", files["pyodide.mjs"].url).href;
        return loadPyodide({ lockFileContents, indexURL, createPyodideModule, fsInit });
      })
      .then(resolve, reject);
  });
}

/**
 * Python imports from a wheel as from any zip file, which is quicker than unpacking it.
 * @param {ModelFile[]} archives
 */
function install(archives) {
  const { path } = pyodide.pyimport("sys");
  for (const { data } of archives) {
    const file = `/lib/archive-${path.length}.zip`;
    pyodide.FS.writeFile(file, data);
    path.append(file);
  }
  answer ??= pyodide.pyimport("puretok_bridge").answer;
}

/**
 * @param {Call} call
 * @param {Report} report
 */
function run({ method, args, files }, report) {
  const proxy = answer(method, args, files, (/** @type {string} */ json) =>
    report(JSON.parse(json)),
  );
  const [json, binary] = proxy.toJs();
  proxy.destroy();
  return { json, binary };
}

/**
 * @param {any} port
 * @param {typeof startInBrowser} start
 */
function serve(port, start) {
  /** @type {Report} */
  const report = (progress) => port.postMessage({ progress });
  port.onmessage = async (/** @type {MessageEvent} */ { data: { runtime, archives, call } }) => {
    try {
      if (runtime) pyodide = await start(runtime, report);
      if (archives) install(archives);
      const reply = call && run(call, report);
      port.postMessage(reply ?? {}, reply ? [reply.json.buffer, reply.binary.buffer] : []);
    } catch (error) {
      // `answer` turns Python's errors into replies, so this one has broken the runtime.
      port.postMessage({ fatal: error instanceof Error ? error.message : String(error) });
    }
  };
}

if ("WorkerGlobalScope" in globalThis) {
  serve(globalThis, startInBrowser);
  const lock = `puretok ${Math.random()}`;
  // Held until the worker ends. Where locks are refused, its end goes unnoticed.
  navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => {});
} else {
  load("node:worker_threads").then(({ parentPort }) => {
    serve(parentPort, async () => (await load("pyodide")).loadPyodide({ fsInit }));
  });
}
