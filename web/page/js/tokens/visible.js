// Text with its whitespace and invisible characters made visible.

import { el } from "../dom.js";

const UNSEEN = /([\p{Z}\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}])/u;
// How Python writes bytes that are not a whole character.
const STRAY_BYTES = /((?:\\x[89a-f][0-9a-f])+)/;
const SIGNS = { " ": "␣", "\n": "↵", "\t": "⇥", "\r": "␍" };
const COLOURS = 6;

function sign(character) {
  if (character in SIGNS) return el("span.space", {}, SIGNS[character]);
  const code = character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0");
  return el("span.code-point", {}, `U+${code}`);
}

// A combining mark with no letter under it sits on a dotted circle, as in Unicode's charts.
const seated = (text) => text.replace(/^(##)?(?=\p{M})/u, "$1◌");

const signed = (text) => text.split(UNSEEN).map((part, index) => (index % 2 ? sign(part) : seated(part)));

/** The text's own direction cannot disturb its neighbours, as it is set in a `<bdi>`. */
export const visible = (text) => el("bdi.visible", {}, signed(text));

/** At most `length` characters of `text`, the last an ellipsis if there were more. */
export function shorten(text, length) {
  const characters = [...text.slice(0, 2 * length + 1)];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : text;
}

/** The class that gives the token at `index` its colour. */
export const colour = (index) => `c${index % COLOURS}`;

/** A token as a small coloured box, with `note` (its id, say) beneath. */
export function chip(text, className, note = null, attributes = {}) {
  const parts = text.split(STRAY_BYTES).map((part, index) => (index % 2 ? el("span.bytes", {}, part) : signed(part)));
  return el("span", { ...attributes, class: `chip ${className}` }, el("bdi", {}, parts), note !== null && el("small", {}, String(note)));
}

export const chipRow = (chips) => el("div.chips", {}, chips);
