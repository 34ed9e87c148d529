// Files that the user drops or chooses, and files that the page gives back.

import { el, toast } from "./dom.js";

/** @typedef {{ name: string, data: File }} Given `name` is the path from the dropped folder on. */

const MOST_ENTRIES = 2000;

/**
 * The files among `entries` and in their folders, but for hidden ones such as `.git`.
 * @param {FileSystemEntry[]} entries
 * @returns {Promise<Given[]>}
 */
async function filesIn(entries) {
  const files = [];
  for (const entry of entries) {
    if (entries.length > MOST_ENTRIES) throw new Error("That folder holds too many files.");
    if (entry.isFile) {
      const file = /** @type {FileSystemFileEntry} */ (entry);
      const data = await new Promise((resolve, reject) => file.file(resolve, reject));
      files.push({ name: entry.fullPath.slice(1), data });
      continue;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @type {() => Promise<FileSystemEntry[]>} */
    const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch = await next(); batch.length; batch = await next()) {
      entries.push(...batch.filter(({ name }) => !name.startsWith(".")));
    }
  }
  if (!files.length) throw new Error("That folder is empty.");
  return files.sort((a, b) => (a.name < b.name ? -1 : 1));
}

const named = (/** @type {FileList} */ files) =>
  [...files].map((data) => ({ name: data.name, data }));

/**
 * Call `take` for what is dropped on `target`. The innermost target gets it.
 * @param {HTMLElement} target
 * @param {(files: Given[]) => void} take
 */
export function onFileDrop(target, take) {
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    target.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      target.classList.toggle("dropping", type === "dragover");
      if (type !== "drop") return;
      const { items, files } = event.dataTransfer;
      const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
      if (entries.some(({ isDirectory }) => isDirectory)) {
        filesIn(entries).then(take, (error) => toast(error.message));
      } else if (files.length) take(named(files));
    });
  }
}

/**
 * Call `take` for the files chosen with `button`, even the same ones again.
 * @param {HTMLElement} button
 * @param {(files: Given[]) => void} take
 */
export function onFileChoice(button, take) {
  const attributes = { type: "file", multiple: "", hidden: "" };
  const input = /** @type {HTMLInputElement} */ (el("input", attributes));
  button.after(input);
  button.addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const files = input.files ? named(input.files) : [];
    input.value = "";
    if (files.length) take(files);
  });
}

/**
 * What to call some files: their folder, or their own names.
 * @param {{ name: string }[]} files
 */
export function nameOf(files) {
  const names = [...new Set(files.map(({ name }) => name.split("/")[0]))];
  return names.length > 2 ? `${names[0]} and ${names.length - 1} more` : names.join(" and ");
}

/** @param {File} file */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
