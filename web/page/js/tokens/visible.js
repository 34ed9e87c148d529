// Text with its whitespace and invisible characters made visible.

import { el } from "../dom.js";

const UNSEEN = /([\p{Z}\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}])/u;
// How Python writes bytes that are not a whole character.
const STRAY_BYTES = /((?:\\x[89a-f][0-9a-f])+)/;
/** @type {Record<string, string>} */
const SIGNS = { " ": "␣", "\n": "↵", "\t": "⇥", "\r": "␍" };
const COLOURS = 6;

/** @param {string} character */
function sign(character) {
  if (character in SIGNS) return el("span.space", {}, SIGNS[character]);
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return el("span.code-point", { dir: "ltr" }, `U+${code}`);
}

// A combining mark with no letter under it sits on a dotted circle, as in Unicode's charts.
const seated = (/** @type {string} */ text) => text.replace(/^(##)?(?=\p{M})/u, "$1◌");

const signed = (/** @type {string} */ text) =>
  text.split(UNSEEN).map((part, index) => (index % 2 ? sign(part) : seated(part)));

/** The text's own direction cannot disturb its neighbours, as it is set in a `<bdi>`. */
export const visible = (/** @type {string} */ text) => el("bdi.visible", {}, signed(text));

/**
 * At most `length` characters of `text`, the last an ellipsis if there were more.
 * @param {string} text
 * @param {number} length
 */
export function shorten(text, length) {
  const characters = [...text.slice(0, 2 * length + 1)];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : text;
}

/** The class that gives the token at `index` its colour. */
export const colour = (/** @type {number} */ index) => `c${index % COLOURS}`;

/**
 * A token as a small coloured box.
 * @param {string} text
 * @param {string} className
 * @param {string | number | null} note What stands beneath: its id, say.
 * @param {Record<string, unknown>} attributes
 */
export function chip(text, className, note = null, attributes = {}) {
  const parts = text
    .split(STRAY_BYTES)
    .map((part, index) => (index % 2 ? el("span.bytes", { dir: "ltr" }, part) : signed(part)));
  const beneath = note !== null && el("small", {}, String(note));
  return el("span", { ...attributes, class: `chip ${className}` }, el("bdi", {}, parts), beneath);
}

export const chipRow = (/** @type {unknown[]} */ chips) => el("div.chips", {}, chips);
