// The text to train on: what is typed, the example, or files.

import { byId, el, fill, notify, number, plural } from "../dom.js";
import { nameOf, onFileChoice } from "../files.js";
import { state, update, watchIn } from "../state.js";
import { shorten } from "../tokens/visible.js";

/** @import { Given } from "../files.js" */

// Training takes up to 100 bytes of memory for each byte of text, and Python in a browser has 2 GB.
const MOST_BYTES = 20_000_000;
const LIMIT = `The limit in a browser is ${MOST_BYTES / 1e6} MB. Use a part of it, or train with puretok's command line.`;

/** @type {Promise<string>} */
let example;

/** @type {(name: string, bytes: number) => void} */
function checkSize(name, bytes) {
  if (bytes > MOST_BYTES)
    throw new Error(`${name} is too large, at ${number(bytes)} bytes. ${LIMIT}`);
}

/** Files stay as bytes, so their line ends are kept. @param {Given[]} given */
export async function openCorpus(given) {
  try {
    checkSize(
      nameOf(given),
      given.reduce((sum, { data }) => sum + data.size, 0),
    );
    // Copies, since a file on the disk may change or go.
    const copies = given.map(async ({ name, data }) => new File([await data.arrayBuffer()], name));
    update({ corpusFiles: (await Promise.all(copies)).map((file) => ({ file, encoding: "" })) });
    notify(byId("train-error"), null);
  } catch (error) {
    notify(byId("train-error"), /** @type {Error} */ (error).message);
  }
}

/** What training.py takes, and what to call it. */
export async function readCorpus() {
  const { corpus, corpusFiles } = state;
  const text = corpusFiles.length ? "" : (corpus ?? (await example));
  checkSize("The training text", new Blob([text]).size);
  const files = corpusFiles.map(async ({ file }, at) => ({
    name: String(at),
    data: new Uint8Array(await file.arrayBuffer()),
  }));
  const sources = corpusFiles.map(({ file, encoding }) => [file.name, encoding.trim() || null]);
  const typed = `“${shorten(text.trim().replace(/\s+/g, " "), 30)}”, ${plural([...text].length, "character")}`;
  const isExample = corpus === null && !corpusFiles.length;
  return {
    args: { text, sources, most_bytes: MOST_BYTES, limit: LIMIT },
    files: await Promise.all(files),
    name: isExample ? "the example text" : nameOf(corpusFiles.map(({ file }) => file)) || typed,
    isExample,
  };
}

export function startCorpus() {
  const box = /** @type {HTMLTextAreaElement} */ (byId("corpus"));
  // With no example, the box stays empty.
  example = fetch("corpus.txt").then(
    (response) => (response.ok ? response.text() : ""),
    () => "",
  );
  example.then((text) => {
    box.defaultValue = text;
    if (state.corpus === null) box.value = text;
  });

  /** What the rows show. They are not made again for their own edits. @type {typeof state.corpusFiles | null} */
  let shown = null;
  /** @type {(entry: { file: File, encoding: string }, at: number) => HTMLElement} */
  function row({ file, encoding }, at) {
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      shown = state.corpusFiles.with(at, { file, encoding: target.value });
      update({ corpusFiles: shown });
    };
    const onclick = () => {
      update({ corpusFiles: state.corpusFiles.toSpliced(at, 1) });
      byId("open-corpus").focus();
    };
    const field = el("input", {
      value: encoding,
      size: 10,
      placeholder: "utf-8",
      spellcheck: "false",
      autocapitalize: "off",
      oninput,
    });
    const parts = [
      el("b", {}, `${file.name}, ${plural(file.size, "byte")}`),
      el("label", {}, "Encoding", field),
    ];
    return el("li.row", {}, parts, el("button", { type: "button", onclick }, "Remove"));
  }

  onFileChoice(byId("open-corpus"), openCorpus);
  watchIn("train", ["corpusFiles"], () => {
    if (shown === state.corpusFiles) return;
    shown = state.corpusFiles;
    box.hidden = shown.length > 0;
    fill(byId("corpus-files"), shown.map(row));
  });
}
