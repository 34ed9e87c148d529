// The package's engine, with the page's own Python modules. Loading this starts it.

import { Engine } from "puretok/internal";
import { byId, notify } from "./dom.js";
import { showProgress } from "./progress.js";

/** @type {Record<string, string>} */
const LABELS = { python: "Downloading Python", starting: "Starting Python" };

/** @param {(progress: object | null) => void} show Told how a start is going, and null at its end. */
export function newEngine(show) {
  const made = new Engine([new URL("page.zip", document.baseURI)]);
  made.watchers.add((progress) => show(progress && { ...progress, label: LABELS[progress.stage] }));
  return made;
}

export const report = (/** @type {Error} */ error) => notify(byId("page-error"), error.message);

/** Whether index.html found all that the page needs in this browser. If not, it has said so. */
export const isCapable = Boolean(Reflect.get(window, "isCapable"));

export const engine = newEngine((progress) => showProgress(byId("runtime-progress"), progress));
if (isCapable) engine.start().catch(report);
