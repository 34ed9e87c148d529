// Paste ids, and read the text that they stand for.

import { byId } from "../dom.js";
import { live } from "../live.js";
import { state, watchIn } from "../state.js";

export function startDecode(engine) {
  const [ids, skipSpecial] = [byId("ids"), byId("skip-special")];
  const refresh = live({
    region: byId("decode"),
    errorBox: byId("decode-error"),
    ask() {
      if (!state.tokenizer || !ids.value.trim()) return null;
      return engine.call("puretok_page.encoding.decode", { key: state.tokenizer.key, ids: ids.value, skip_special: skipSpecial.checked });
    },
    show(text) {
      byId("decoded").textContent = text ?? "";
    },
  });
  ids.addEventListener("input", refresh);
  skipSpecial.addEventListener("input", refresh);
  watchIn("tokenize", ["tokenizer"], refresh);
}
