// The package's engine, with the page's own Python modules.

import { Engine } from "puretok/internal";

const LABELS = { python: "Downloading Python", starting: "Starting Python" };

/** `show` is told how each start is going, and null at its end. */
export function newEngine(show) {
  const engine = new Engine([new URL("page.zip", document.baseURI)]);
  engine.watchers.add((progress) => show(progress && { ...progress, label: LABELS[progress.stage] }));
  return engine;
}
