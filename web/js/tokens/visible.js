// Text with its whitespace and invisible characters made visible.

import { el } from "../dom.js";

const UNSEEN = /([\p{Z}\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}])/u;
const SIGNS = { " ": "␣", "\n": "↵", "\t": "⇥", "\r": "␍" };
const COLOURS = 6;

function sign(character) {
  if (character in SIGNS) return el("span.space", {}, SIGNS[character]);
  const code = character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0");
  return el("span.code-point", {}, `U+${code}`);
}

/** The text's own direction cannot disturb its neighbours, as it is set in a `<bdi>`. */
export function visible(text) {
  return el("bdi.visible", {}, text.split(UNSEEN).map((part, index) => (index % 2 ? sign(part) : part)));
}

/** The class that gives the token at `index` its colour. */
export const colour = (index) => `c${index % COLOURS}`;

/** A token as a small coloured box, with `note` (its id, say) beneath. */
export function chip(text, className, note = null, attributes = {}) {
  const element = el("span", attributes, visible(text), note !== null && el("small", {}, String(note)));
  element.className = `chip ${className}`;
  return element;
}
