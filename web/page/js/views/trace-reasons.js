// @ts-nocheck
// Why the model cut one word as it did, drawn for each kind of model.

import { el, number, table } from "../dom.js";
import { chip, chipRow, colour } from "../tokens/visible.js";

const MOST_MISSES = 8;

const note = (text) => el("p.hint", {}, text);

function merges({ symbols, merges }) {
  const state = (all, fresh) => chipRow(all.map((symbol, at) => chip(symbol, at === fresh ? "c0 lit" : "plain")));
  const rows = merges.map((merge) => [number(merge.rank), state(merge.symbols, merge.at)]);
  return [
    note("BPE joins the neighbouring pair with the lowest rank, until no pair has one."),
    table(["#Rank", "Symbols"], [["start", state(symbols)], ...rows]),
  ];
}

function longestMatch({ attempts }) {
  const misses = (missed) => (missed.length > MOST_MISSES ? [...missed.slice(0, 3), null, ...missed.slice(-4)] : missed);
  const rows = attempts.map(({ missed, found, id }, index) => [
    found === null ? el("em", {}, "nothing, so the word is unknown") : chip(found, colour(index), id),
    chipRow(misses(missed).map((text) => (text === null ? "…" : chip(text, "missed")))),
  ]);
  return [
    note("WordPiece takes the longest piece that is in the vocabulary, then goes on from its end."),
    table(["Found", "After trying"], rows),
  ];
}

function bestPath(word) {
  const row = ({ path, score }, rank) => [
    rank === 0 ? "best" : "or",
    score.toFixed(2),
    chipRow(path.map((piece, at) => chip(piece.text, !piece.known ? "unknown" : rank ? "plain" : colour(at), piece.score.toFixed(2)))),
  ];
  return [
    note("Unigram takes the split whose pieces' log probabilities have the highest sum."),
    table(["Split", "#Score", "Pieces"], [word, ...word.alternatives].map(row)),
  ];
}

const BY_METHOD = {
  merges,
  longest_match: longestMatch,
  best_path: bestPath,
  too_long: ({ limit }) => note(`The word is unknown, because it is over ${limit} characters long.`),
  lookup: () => note("The word was looked up whole."),
};

export const reasons = (word) => BY_METHOD[word.method](word);
