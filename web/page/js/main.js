// Start Python, wire up the views, and open the link that the page was given.

import { BUNDLED } from "puretok/internal";
import { byId, notify, onFileDrop } from "./dom.js";
import { readLink } from "./link.js";
import { Picker } from "./picker.js";
import { showProgress } from "./progress.js";
import { newEngine } from "./python.js";
import { startSharing } from "./sharing.js";
import { state, update, watchIn } from "./state.js";
import { startTabs } from "./tabs.js";
import { startCompare } from "./views/compare.js";
import { startInspect } from "./views/inspect.js";
import { startTokenize } from "./views/tokenize.js";
import { startTrace } from "./views/trace.js";
import { startTrain } from "./views/train.js";

const WELCOME = `Language models read tokens, not words. A rare word like bioluminescence takes several.
So do numbers (3.14159), other scripts (世界) and emoji 🦜.
Type here to see your own.`;

function openLink(address, site, pickers) {
  let link = null;
  try {
    notify(byId("page-error"), null);
    link = readLink(new URL(address).hash);
  } catch (error) {
    notify(byId("page-error"), error.message);
  }
  const { tokenizer, other, ...choices } = link ?? (state.view ? {} : { view: "tokenize", text: byId("text").value || WELCOME });
  if (other && other !== pickers.other.name) pickers.other.loadNamed(other);
  const wanted = tokenizer ?? (pickers.tokenizer.engaged ? null : (site.presets[0]?.name ?? BUNDLED));
  if (wanted && wanted !== pickers.tokenizer.name) pickers.tokenizer.loadNamed(wanted);
  update(choices);
}

async function main() {
  const engine = newEngine((progress) => showProgress(byId("runtime-progress"), progress));
  const ready = engine.start();
  const response = await fetch("site.json");
  if (!response.ok) throw new Error("This page has not been built. Run `uv run build_wasm.py --serve`.");
  const site = await response.json();
  byId("wheel-link").href = site.wheel;
  if (site.notebooks) Object.assign(byId("notebooks-link"), { href: site.notebooks, hidden: false });

  const picker = (slot, label) => new Picker(byId(`${slot}-picker`), { slot, label, site, engine });
  const pickers = { tokenizer: picker("tokenizer", "Tokenizer"), other: picker("other", "Against") };

  startTabs();
  startTokenize(engine);
  startTrace(engine);
  startInspect(engine);
  startCompare(engine);
  const trainOn = startTrain({ engine, picker: pickers.tokenizer });
  onFileDrop(document.documentElement, (file) => (state.view === "train" ? trainOn(file) : pickers.tokenizer.loadFile(file)));
  startSharing(pickers);
  watchIn("compare", [], () => {
    const unlike = site.presets.find(({ name }) => name !== pickers.tokenizer.name);
    if (!pickers.other.engaged) pickers.other.loadNamed(unlike?.name ?? BUNDLED);
  });

  // Not `location`, which the page may have rewritten since.
  addEventListener("hashchange", ({ newURL }) => openLink(newURL, site, pickers));
  openLink(location.href, site, pickers);
  await ready;
}

main()
  .catch((error) => notify(byId("page-error"), error.message))
  .finally(() => showProgress(byId("runtime-progress"), null));
