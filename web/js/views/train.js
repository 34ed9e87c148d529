// The Train view: train a tokenizer on the user's text, then use it or download it.

import { byId, notify, number, onFileChoice, onFileDrop, saveFile } from "../dom.js";
import { Engine } from "../engine/engine.js";
import { showProgress } from "../progress.js";
import { update, watchIn } from "../state.js";
import { startSteps } from "./train-steps.js";

const STOPPED = new Error("Training was stopped.");

/** Returns a function that reads the corpus. A file stays as bytes, so its line ends are kept. */
function startCorpus() {
  let file = null;
  function choose(chosen) {
    file = chosen;
    byId("corpus").hidden = Boolean(file);
    byId("corpus-file").hidden = !file;
    if (file) byId("corpus-name").textContent = `${file.name}, ${number(file.size)} bytes`;
  }
  onFileDrop(byId("train"), choose);
  onFileChoice(byId("open-corpus"), byId("corpus-input"), choose);
  byId("remove-corpus").addEventListener("click", () => choose(null));

  let example;
  watchIn("train", [], () => {
    const offer = (text) => (byId("corpus").value ||= text);
    // With no example, the box simply stays empty.
    example ??= fetch("corpus.txt").then((response) => (response.ok ? response.text() : "")).then(offer, () => {});
  });

  return async () => {
    await example;
    if (!file) return { corpus: { text: byId("corpus").value } };
    const corpus = { name: file.name, encoding: byId("corpus-encoding").value.trim() || null };
    return { corpus, bytes: new Uint8Array(await file.arrayBuffer()) };
  };
}

export function startTrain({ site, engine, picker }) {
  const form = byId("train-form");
  const readCorpus = startCorpus();
  const showSteps = startSteps(engine);
  const onProgress = (progress) => showProgress(byId("train-progress"), progress);
  // Training has a worker of its own: the other views keep working, and Stop can end it.
  let trainer = null;
  let trainedJson;

  function setRunning(running) {
    form.setAttribute("aria-busy", running);
    byId("start-training").disabled = running;
    byId("stop-training").hidden = !running;
    onProgress(running && { label: "Starting" });
  }

  async function train() {
    const fields = form.elements;
    const [algorithm, score = null] = fields.algorithm.value.split(" ");
    const settings = { algorithm, score, size: fields.size.valueAsNumber, lowercase: fields.lowercase.checked };
    if (!trainer || trainer.stopped) trainer = new Engine(site, onProgress);
    const { corpus, bytes } = await readCorpus();
    const trained = await trainer.call("train", { ...corpus, ...settings }, { bytes, onProgress });
    showSteps(await engine.call("keep_trained", trained));
    trainedJson = trained.file;
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    notify(byId("train-error"), null);
    setRunning(true);
    await train().catch((error) => error === STOPPED || notify(byId("train-error"), error.message));
    setRunning(false);
  });
  byId("stop-training").addEventListener("click", () => trainer.stop(STOPPED));
  byId("download-trained").addEventListener("click", () => saveFile("tokenizer.json", trainedJson));
  byId("use-trained").addEventListener("click", () => {
    picker.loadFile(new File([trainedJson], "Your tokenizer"));
    update({ view: "tokenize" });
  });
}
