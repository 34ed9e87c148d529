// The Web Worker: starts Pyodide, installs the wheel, and passes calls to `puretok_page`.

import { loadPyodide } from "../../pyodide/pyodide.mjs";
import { readWithProgress } from "./download.js";

const inSite = (path) => new URL(`../../${path}`, import.meta.url).href;

/** Pyodide reports no progress, so count the bytes of its large files as it fetches them. */
async function loadRuntime({ runtimeSizes, hub }, report) {
  const total = Object.values(runtimeSizes).reduce((sum, size) => sum + size);
  const plainFetch = self.fetch;
  let loaded = 0;
  const count = (bytes) => {
    loaded += bytes;
    report(loaded < total ? { label: "Downloading Python", loaded, total } : { label: "Starting Python" });
  };
  const failure = Promise.withResolvers();
  self.fetch = async (url, options) => {
    const name = String(url).split("/").pop();
    try {
      const response = await plainFetch(url, options);
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      if (name in runtimeSizes) readWithProgress(response.clone(), count).catch(failure.reject);
      return response;
    } catch (error) {
      // Pyodide would log this and wait for ever.
      failure.reject(new Error(`${name} could not be downloaded (${error.message})`));
      throw error;
    }
  };
  try {
    const options = { packages: ["micropip"], env: { HF_ENDPOINT: hub } };
    return await Promise.race([loadPyodide(options), failure.promise]);
  } finally {
    self.fetch = plainFetch;
  }
}

async function start(site, report) {
  const [pyodide, glue] = await Promise.all([
    loadRuntime(site, report),
    fetch(inSite("page.zip")).then((response) => response.arrayBuffer()),
  ]);
  report({ label: "Installing puretok" });
  await pyodide.pyimport("micropip").install(inSite(site.install));
  pyodide.unpackArchive(glue, "zip", { extractDir: pyodide.runPython("import site; site.getsitepackages()[0]") });
  return pyodide.pyimport("puretok_page").answer;
}

let answer;

self.onmessage = async ({ data: { id, method, args, bytes } }) => {
  const report = (progress) => postMessage({ id, progress });
  try {
    if (method === "start") {
      answer = await start(args, report);
      postMessage({ id, json: new TextEncoder().encode("{}") });
      return;
    }
    const proxy = answer(method, JSON.stringify(args), bytes, (json) => report(JSON.parse(json)));
    const [json, binary] = proxy.toJs();
    proxy.destroy();
    postMessage({ id, json, binary }, [json.buffer, binary.buffer]);
  } catch (error) {
    // `answer` turns Python's errors into replies, so this one has broken the runtime.
    postMessage({ id, fatal: error.message ?? String(error) });
  }
};
