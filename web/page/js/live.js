// Keep part of the page in step with a question whose inputs change faster than Python answers.

import { notify } from "./dom.js";

const PATIENCE_MS = 200;

/**
 * Returns `refresh()`, to call whenever the inputs change. At most one `ask()` is under way. If the
 * inputs change meanwhile, its answer is thrown away and it is asked again, so `show` only ever
 * sees the answer for the present inputs: null after a failure, which is shown in `errorBox`.
 * `region` is `aria-busy` until then, and has the class `stale` if that takes long.
 */
export function live({ region, errorBox, ask, show }) {
  let running = false;
  let changed = false;
  return async function refresh() {
    changed = true;
    if (running) return;
    running = true;
    region.setAttribute("aria-busy", "true");
    const timer = setTimeout(() => region.classList.add("stale"), PATIENCE_MS);
    let answer, failure;
    while (changed) {
      changed = false;
      try {
        [answer, failure] = [await ask(), null];
      } catch (error) {
        [answer, failure] = [null, error];
      }
    }
    running = false;
    clearTimeout(timer);
    region.classList.remove("stale");
    region.setAttribute("aria-busy", "false");
    notify(errorBox, failure?.message);
    show(answer);
  };
}
