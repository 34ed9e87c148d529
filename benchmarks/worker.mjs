// Times @huggingface/tokenizers as `passes` in worker.py times the others.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { crc32 } from "node:zlib";

const DOCUMENT_CHARACTERS = 4000;

const { Tokenizer } = await import(pathToFileURL(process.argv[2]));

function documents(path) {
  const characters = [...readFileSync(path, "utf8")];
  const texts = [];
  for (let at = 0; at < characters.length; at += DOCUMENT_CHARACTERS) {
    texts.push(characters.slice(at, at + DOCUMENT_CHARACTERS).join(""));
  }
  return texts;
}

function timed(work) {
  const start = performance.now();
  const result = work();
  return [(performance.now() - start) / 1000, result];
}

function passes([, tokenizerPath, textPath, wanted]) {
  const texts = documents(textPath);
  const load = () => new Tokenizer(JSON.parse(readFileSync(tokenizerPath, "utf8")), {});
  const results = {};
  if (wanted.includes("load")) [results.load] = timed(() => load().encode(texts[0]));
  if (wanted.includes("first") || wanted.includes("second")) {
    const tokenizer = load();
    const run = () => texts.map((text) => tokenizer.encode(text, { add_special_tokens: false }).ids);
    const [first, ids] = timed(run);
    Object.assign(results, { first, checksums: ids.map((each) => crc32(each.join(","))) });
    if (wanted.includes("second")) [results.second] = timed(run);
  }
  return results;
}

console.log("ready");
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(passes(JSON.parse(line))));
}
