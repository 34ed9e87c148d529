// The Tokenize view: text on one side, tokens on the other, each lighting the other.

import { byId, copy, el, fill, number, plural, toast } from "../dom.js";
import { Editor } from "../editor/editor.js";
import { live } from "../live.js";
import { shareText, state, watch, watchIn } from "../state.js";
import { ChipList } from "../tokens/chip-list.js";
import { Encoding } from "../tokens/encoding.js";
import { Pager } from "../tokens/pager.js";
import { TokenTable } from "../tokens/token-table.js";
import { visible } from "../tokens/visible.js";
import { startDecode } from "./decode.js";
import { OPTIONS, startOptions } from "./options.js";

const texts = () => (state.pair === null ? [state.text] : [state.text, state.pair]);

function showCounts(encoding) {
  const sum = (size) => encoding?.measures.reduce((total, each) => total + size(each), 0);
  const counts = {
    token: encoding?.length,
    character: sum(({ units }) => units.length - 1),
    byte: sum(({ bytes }) => bytes.at(-1)),
  };
  for (const [noun, count] of Object.entries(counts)) {
    fill(byId(`${noun}-count`), encoding && [el("b", {}, number(count)), ` ${noun}${count === 1 ? "" : "s"}`]);
  }
  const dropped = encoding?.texts.flatMap((text, sequence) =>
    encoding.dropped(sequence).map(({ start, end }) => [...text.slice(start, end)].length),
  );
  const total = dropped?.reduce((sum, length) => sum + length, 0);
  fill(byId("dropped-count"), total > 0 && [el("i.dropped"), `${plural(total, "character")} dropped`]);
}

function describe(tokens) {
  if (!tokens.length) return el("span.hint", {}, "Point at a token, or move the caret through the text.");
  const [{ token, id, kind, look, characters, bytes }] = tokens;
  if (tokens.length > 1) {
    return [el("b", {}, `${tokens.length} tokens`), el("span", {}, `share this character: ids ${tokens.map((each) => each.id).join(", ")}`)];
  }
  const place = kind ? [`${kind} token, not in the text`] : [`characters ${characters}`, `bytes ${bytes}`];
  return [el("b", {}, visible(token)), [`id ${id}${look === "unknown" ? " (unknown)" : ""}`, ...place].map((fact) => el("span", {}, fact))];
}

export function startTokenize(engine) {
  const region = byId("tokenized");
  let encoding = null;
  /** Which window of a truncated text is shown. */
  let shownWindow = 0;
  /** Whether the user has just turned to it, so that the text should scroll there. */
  let turned = false;
  /** The tokens at the caret or the focus, which are lit whenever the pointer is on none. */
  let chosen = [];
  let hovered = null;

  function light(indices, { inText = false, inList = false } = {}) {
    const tokens = indices.map((index) => encoding.token(index));
    editors.forEach((editor, sequence) => {
      editor.light(tokens.filter((token) => token.sequence === sequence), inText);
    });
    fill(byId("readout"), describe(tokens));
    table.show(encoding, indices, inList);
    chips.light(indices, inList);
  }

  function hover(index, reveal) {
    if (index === hovered || !encoding) return;
    hovered = index;
    if (index === null) light(chosen);
    else light([index], reveal);
  }

  const editors = ["text", "pair"].map(
    (id, sequence) =>
      new Editor(byId(id), {
        onHover: (index) => hover(index, { inList: true }),
        onCaret(caret) {
          if (!encoding || region.getAttribute("aria-busy") === "true") return;
          chosen = encoding.tokensAt(sequence, caret);
          light(chosen, { inList: true });
        },
      }),
  );
  const onHover = (index) => hover(index, { inText: true });
  const choose = (index) => light((chosen = [index]), { inText: true, inList: true });
  const chips = new ChipList(byId("chips"), byId("token-pager"), { onHover, onFocus: choose });
  const table = new TokenTable({ onHover, onChoose: choose });
  const windows = new Pager(byId("window-pager"), "window", (page) => {
    shownWindow = page;
    turned = true;
    refresh();
  });

  function request() {
    const { tokenizer, text, pair, specialTokens, truncation, padding } = state;
    return { key: tokenizer.key, text, pair, options: { specialTokens, truncation, padding }, window: shownWindow };
  }

  const refresh = live({
    region,
    errorBox: byId("tokenize-error"),
    ask: () => state.tokenizer && engine.call("puretok_page.encoding.encode", request()),
    show(data) {
      encoding = data && new Encoding(data, texts());
      const typing = editors.findIndex(({ box }) => box === document.activeElement);
      chosen = encoding && typing >= 0 ? encoding.tokensAt(typing, editors[typing].caret) : [];
      if (turned && encoding?.sequences.includes(0)) chosen = [encoding.sequences.indexOf(0)];
      hovered = null;
      editors.forEach((editor, sequence) => {
        editor.show(texts()[sequence] ?? "", (from, to) => encoding?.spansBetween(sequence, from, to) ?? []);
      });
      chips.show(encoding, chosen[0]);
      showCounts(encoding);
      const total = encoding?.windows ?? 1;
      windows.show(shownWindow, total, `Window ${number(shownWindow + 1)} of ${number(total)}`);
      byId("copy-ids").disabled = byId("copy-json").disabled = !encoding;
      light(chosen, { inList: true, inText: turned });
      turned = false;
    },
  });

  byId("copy-ids").addEventListener("click", () => {
    copy(`[${encoding.ids.join(", ")}]`, `Copied ${plural(encoding.length, "id")}.`);
  });
  byId("copy-json").addEventListener("click", () => {
    engine.call("puretok_page.encoding.encode_as_json", request()).then(
      (json) => copy(json, "Copied the encoding as JSON."),
      (error) => toast(error.message),
    );
  });

  const inputs = ["tokenizer", "text", ...OPTIONS];
  shareText("tokenize", byId("text"));
  startOptions();
  startDecode(engine);
  watch(inputs, () => (shownWindow = 0));
  watchIn("tokenize", inputs, refresh);
}
