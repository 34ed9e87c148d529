// Choose a tokenizer: a preset, a name on the hub, or a local file.
// The working tokenizer is replaced only once the new one has loaded.

import { BUNDLED, loadInto } from "puretok/internal";
import { byId, el, fill, notify, number, onFileChoice, onFileDrop } from "./dom.js";
import { showProgress } from "./progress.js";
import { state, update } from "./state.js";

const HUB_NAME = /^\w[\w.-]*(\/\w[\w.-]*)?(@\w[\w./-]*)?$/;

function parseSpecialTokens(text) {
  try {
    return text?.trim() ? JSON.parse(text) : undefined;
  } catch {
    throw new Error('write the special tokens as JSON, such as {"<|endoftext|>": 50256}');
  }
}

export class Picker {
  #loading = null;
  #rankFile = null;

  /** Fills `root` with the controls, and keeps the result in `state[slot]`. */
  constructor(root, { slot, label, site, engine }) {
    Object.assign(this, { root, slot, site, engine });
    root.append(byId("picker-template").content.cloneNode(true));
    this.part("caption").textContent = label;
    this.#listPresets();
    this.part("preset").addEventListener("change", ({ target }) => {
      if (target.value) this.loadNamed(target.value);
    });
    this.#onSubmit("hub", ({ name }) => this.loadNamed(name.trim()));
    this.#onSubmit("rank-file", (fields) => this.loadFile(this.#rankFile, fields));
    onFileChoice(this.part("open"), this.part("file"), (file) => this.loadFile(file));
    onFileDrop(root, (file) => this.loadFile(file));
  }

  part(name) {
    return this.root.querySelector(`[data-part="${name}"]`);
  }

  /** The name that a link should carry: null for a local file. */
  get name() {
    return (this.#loading ?? state[this.slot])?.name ?? null;
  }

  /** Whether a tokenizer is in place or on its way. */
  get engaged() {
    return Boolean(this.#loading ?? state[this.slot]);
  }

  loadNamed(name) {
    if (name === BUNDLED) return this.#load(name, "Bundled BPE", () => [name]);
    const preset = this.site.presets.find((each) => each.name === name);
    return this.#load(name, preset?.label ?? name, () => {
      if (preset) return [preset.files];
      if (!HUB_NAME.test(name) || name.includes("..")) {
        throw new Error("a hub name looks like owner/model, or owner/model@revision.");
      }
      return [name, { hub: this.site.hub }];
    });
  }

  /** `rankOptions` is the `{pattern, special_tokens}` that a tiktoken rank file lacks. */
  loadFile(file, rankOptions = {}) {
    const read = () => [file, { pattern: rankOptions.pattern, specialTokens: parseSpecialTokens(rankOptions.special_tokens) }];
    return this.#load(null, file.name, read, file);
  }

  /** `prepare` gives the source and its options. Resolves to false if that failed. */
  async #load(name, label, prepare, file = null) {
    this.#loading?.controller.abort();
    const controller = new AbortController();
    const { signal } = controller;
    this.#loading = { name, controller };
    const report = (progress) => signal.aborted || showProgress(this.part("progress"), progress);
    this.root.setAttribute("aria-busy", "true");
    notify(this.part("error"), null);
    report({ label: `Loading ${label}` });

    const onProgress = (progress) => report({ ...progress, label: `${progress.stage === "tokenizer" ? "Downloading" : "Loading"} ${label}` });
    try {
      const [source, options] = prepare();
      const loaded = await loadInto(this.engine, source, { ...options, name: label, signal, onProgress });
      if (signal.aborted) loaded.release();
      else this.#adopt({ ...loaded, name, label });
    } catch (error) {
      if (signal.aborted) return true;
      this.#refuse(label, error, file);
      return false;
    }
    return true;
  }

  #adopt(tokenizer) {
    const previous = state[this.slot];
    this.#loading = null;
    update({ [this.slot]: tokenizer });
    previous?.release();
    this.part("summary").textContent = `${tokenizer.model}, ${number(tokenizer.size)} tokens`;
    notify(this.part("warning"), tokenizer.warnings.join("\n"));
    this.#settle(null);
  }

  #refuse(label, error, file) {
    this.#loading = null;
    const needsPattern = file && error.name === "PatternNeeded";
    const ask = `${label} is a tiktoken rank file. Give the pattern and special tokens that go with it.`;
    const cause = error.message.startsWith(label) ? error.message : `Could not load ${label}: ${error.message}`;
    notify(this.part("error"), needsPattern ? ask : cause);
    this.#settle(needsPattern || file === this.#rankFile ? file : null);
  }

  #settle(rankFile) {
    this.#rankFile = rankFile;
    this.part("rank-file").hidden = !rankFile;
    showProgress(this.part("progress"), null);
    this.#listPresets();
    this.root.setAttribute("aria-busy", "false");
  }

  #listPresets() {
    const current = state[this.slot];
    const choices = [...this.site.presets, { name: BUNDLED, label: "Bundled BPE" }];
    if (current && !choices.some(({ name }) => name === current.name)) choices.push(current);
    const select = this.part("preset");
    fill(select, choices.map(({ name, label }) => el("option", { value: name ?? "" }, label)));
    select.selectedIndex = choices.findIndex(({ name }) => name === current?.name);
  }

  #onSubmit(part, act) {
    this.part(part).addEventListener("submit", (event) => {
      event.preventDefault();
      act(Object.fromEntries(new FormData(event.target)));
    });
  }
}
