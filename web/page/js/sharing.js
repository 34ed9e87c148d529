// Keep the address bar in step with the page, and copy it as a link.

import { byId, copy, number, toast } from "./dom.js";
import { writeLink } from "./link.js";
import { state, watch } from "./state.js";

// Chromium opens no address over 2 MB, and a character can take 9 bytes in one.
const LINK_CHARACTERS = 100_000;
// Browsers ration `replaceState`, and keep every address in their history.
const ADDRESS_CHARACTERS = 4_000;
const ADDRESS_DELAY_MS = 400;

const textLength = () => state.text.length + (state.pair?.length ?? 0);

export function startSharing(pickers) {
  const fragment = () =>
    writeLink({ ...state, tokenizer: pickers.tokenizer.name, other: pickers.other.name });
  const address = () => location.href.split("#")[0];

  let timer;
  watch(Object.keys(state), () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const fits = textLength() <= ADDRESS_CHARACTERS;
      history.replaceState(null, "", address() + (fits ? fragment() : ""));
    }, ADDRESS_DELAY_MS);
  });

  byId("copy-link").addEventListener("click", () => {
    if (textLength() > LINK_CHARACTERS) {
      toast(`A link holds at most ${number(LINK_CHARACTERS)} characters of text.`);
      return;
    }
    const shown = [state.tokenizer, state.view === "compare" ? state.other : null];
    const local = shown.find((tokenizer) => tokenizer?.name === null);
    const caveat = local ? ` It leaves out ${local.label}, which stays in this browser.` : "";
    copy(address() + fragment(), `Link copied.${caveat}`);
  });
}
