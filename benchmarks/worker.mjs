// Times @huggingface/tokenizers as `two_passes` in worker.py times the others.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { crc32 } from "node:zlib";

const DOCUMENT_CHARACTERS = 4000;

const job = JSON.parse(process.argv[2]);
const { Tokenizer } = await import(pathToFileURL(job.library));

function documents(path) {
  const characters = [...readFileSync(path, "utf8")];
  const texts = [];
  for (let at = 0; at < characters.length; at += DOCUMENT_CHARACTERS) {
    texts.push(characters.slice(at, at + DOCUMENT_CHARACTERS).join(""));
  }
  return texts;
}

function twoPasses([tokenizerPath, textPath]) {
  const texts = documents(textPath);
  const tokenizer = new Tokenizer(JSON.parse(readFileSync(tokenizerPath, "utf8")), {});
  const run = () => {
    const start = performance.now();
    const ids = texts.map((text) => tokenizer.encode(text, { add_special_tokens: false }).ids);
    return [(performance.now() - start) / 1000, ids];
  };
  const [first, ids] = run();
  return { first, second: run()[0], checksums: ids.map((each) => crc32(each.join(","))) };
}

console.log(JSON.stringify(job.cells.map(twoPasses)));
