// Open the link in the address bar, keep that in step with the page, and copy it.

import { byId, copy, newId, notify, number, toast } from "./dom.js";
import { nameOf } from "./files.js";
import { isFile, linkFields, readLink, writeLink } from "./link.js";
import { pick, state, update, WORK, watch } from "./state.js";

// Chromium opens no address over 2 MB, and a character can take 9 bytes in one.
const LINK_CHARACTERS = 100_000;
// Browsers ration `replaceState`, and keep every address in their history.
const ADDRESS_CHARACTERS = 4_000;
const ADDRESS_DELAY_MS = 400;
const MOST_VISITS = 5;

// No link replaces these, so Back leaves them alone too.
const LASTING = ["opened", "trained", "step", "ids", "skipSpecial", "visit", "visits"];
const TEXTS = ["text", "pair", "messages", "tools", "template", "corpus", "sample"];

/**
 * The page's address as a link, or null if its texts have over `most` characters.
 * @param {number} most
 */
function link(most) {
  const fields = linkFields(state);
  const length = TEXTS.reduce((sum, name) => sum + (fields[name] || "").length, 0);
  return length > most ? null : location.href.split("#")[0] + writeLink(fields);
}

/**
 * On a reload the saved work is newer than the address. A new entry of the history opens its link,
 * and an old one gets back what it had.
 * @param {Event} [navigation] Absent when the page has just loaded.
 */
export function openAddress(navigation) {
  const id = history.state?.visit ?? newId();
  if (id === state.visit) return;
  let fields = state.visits.find((visit) => visit.id === id)?.fields;
  try {
    if (navigation) notify(byId("page-error"), null);
    fields ??= readLink(location.hash);
  } catch (error) {
    notify(byId("page-error"), /** @type {Error} */ (error).message);
  }
  const left = { id: state.visit, fields: pick(WORK.filter((key) => !LASTING.includes(key))) };
  const visits = [...state.visits, left].filter((visit) => visit.id && visit.id !== id);
  history.replaceState({ visit: id }, "");
  update({ ...fields, visit: id, visits: visits.slice(-MOST_VISITS) });
}

/** The files that the view on show uses, and that a link cannot carry. */
function filesLeftOut() {
  const { view, tokenizer, other, chatter, corpusFiles } = state;
  if (view === "train") return nameOf(corpusFiles.map(({ file }) => file));
  const shown = view === "chat" ? [chatter] : [tokenizer, view === "compare" ? other : null];
  return shown.flatMap((each) => (each && isFile(each.name) ? each.label : [])).join(" and ");
}

export function startSharing() {
  for (const type of ["popstate", "hashchange"]) addEventListener(type, openAddress);

  /** @type {ReturnType<typeof setTimeout>} */
  let timer;
  watch(WORK, () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (history.state?.visit !== state.visit) return;
      const address = link(ADDRESS_CHARACTERS) ?? location.href.split("#")[0];
      history.replaceState(history.state, "", address);
    }, ADDRESS_DELAY_MS);
  });

  byId("copy-link").addEventListener("click", () => {
    const [address, files] = [link(LINK_CHARACTERS), filesLeftOut()];
    const caveat = files && ` It leaves out ${files}, as files stay in this browser.`;
    if (address) copy([address, `Link copied.${caveat}`]);
    else toast(`A link holds at most ${number(LINK_CHARACTERS)} characters of text.`);
  });
}
