// The Train view: train a tokenizer on the user's text, then use it or download it.

import { byId, notify, number, onFileChoice, saveFile } from "../dom.js";
import { showProgress } from "../progress.js";
import { newEngine } from "../python.js";
import { update, watchIn } from "../state.js";
import { startSteps } from "./train-steps.js";

const STOPPED = new Error("Training was stopped.");

/** Returns `choose(file)` and `read()`. A file stays as bytes, so its line ends are kept. */
function startCorpus() {
  let file = null;
  function choose(chosen) {
    file = chosen;
    byId("corpus").hidden = Boolean(file);
    byId("corpus-file").hidden = !file;
    if (file) byId("corpus-name").textContent = `${file.name}, ${number(file.size)} bytes`;
  }
  onFileChoice(byId("open-corpus"), byId("corpus-input"), choose);
  byId("remove-corpus").addEventListener("click", () => choose(null));

  let example;
  watchIn("train", [], () => {
    const offer = (text) => {
      byId("corpus").value ||= text;
      return text;
    };
    // With no example, the box simply stays empty.
    example ??= fetch("corpus.txt").then((response) => (response.ok ? response.text() : "")).then(offer, () => {});
  });

  async function read() {
    const exampleText = await example;
    const text = byId("corpus").value;
    if (!file) return { corpus: { text }, isExample: text === exampleText };
    const corpus = { encoding: byId("corpus-encoding").value.trim() || null };
    return { corpus, files: [{ name: file.name, data: new Uint8Array(await file.arrayBuffer()) }] };
  }
  return { choose, read };
}

/** Returns a function that takes a file as the text to train on. */
export function startTrain({ engine, picker }) {
  const form = byId("train-form");
  const source = startCorpus();
  const showSteps = startSteps(engine);
  let running = false;
  const onProgress = (progress) => showProgress(byId("train-progress"), running && progress);
  // Training has a worker of its own: the other views keep working, and Stop can end it.
  const trainer = newEngine((progress) => progress && onProgress(progress));
  let trainedJson;

  function setRunning(value) {
    running = value;
    form.setAttribute("aria-busy", running);
    byId("start-training").disabled = running;
    byId("stop-training").hidden = !running;
    onProgress({ label: "Starting" });
  }

  async function train() {
    const fields = form.elements;
    const [algorithm, score = null] = fields.algorithm.value.split(" ");
    const settings = { algorithm, score, size: fields.size.valueAsNumber, lowercase: fields.lowercase.checked };
    const { corpus, files, isExample } = await source.read();
    const { excerpt, ...trained } = await trainer.call("puretok_page.training.train", { ...corpus, ...settings }, { files, onProgress });
    const facts = await engine.call("puretok_page.training.keep_trained", trained);
    showSteps({ ...facts, wanted: settings.size, excerpt: isExample ? null : excerpt });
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
  // It starts while the user reads, but does not race the page's own Python.
  watchIn("train", [], () => engine.start().then(() => trainer.start()).catch(() => {}));
  return source.choose;
}
