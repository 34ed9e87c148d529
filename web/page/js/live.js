// Keep part of the page in step with a question whose inputs change faster than Python answers.

import { explained } from "./advice.js";
import { notify } from "./dom.js";

const STALE_MS = 200;
// Ending a call means starting Python again, so one that is out of date gets this long to finish.
const ABANDON_MS = 3000;

/**
 * Call `refresh()` whenever the inputs change. At most one `ask` is under way. If the inputs change
 * meanwhile, its answer is thrown away and it is asked again, so `show` only ever sees the answer
 * for the present inputs: null after a failure, which is shown in `errorBox`. `region` is
 * `aria-busy` until then, and has the class `stale` if that takes long.
 * @template T
 * @param {object} parts
 * @param {HTMLElement} parts.region
 * @param {HTMLElement} parts.errorBox
 * @param {(signal: AbortSignal) => Promise<T | null> | null} parts.ask
 * @param {(answer: T | null) => void} parts.show
 */
export function live({ region, errorBox, ask, show }) {
  /** @type {Promise<T | null>} */
  let current = Promise.resolve(null);
  /** @type {AbortController | null} */
  let running = null;
  let changed = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let deadline;

  async function run() {
    region.setAttribute("aria-busy", "true");
    const timer = setTimeout(() => region.classList.add("stale"), STALE_MS);
    let answer, failure;
    do {
      changed = false;
      running = new AbortController();
      try {
        [answer, failure] = [await ask(running.signal), null];
      } catch (error) {
        [answer, failure] = [null, explained(error)];
      }
      clearTimeout(deadline);
    } while (changed);
    running = null;
    clearTimeout(timer);
    region.classList.remove("stale");
    region.setAttribute("aria-busy", "false");
    notify(errorBox, failure);
    show(answer);
    return answer;
  }

  return {
    refresh() {
      if (!running) current = run();
      else if (!changed) {
        changed = true;
        deadline = setTimeout(() => running?.abort(), ABANDON_MS);
      }
    },
    /** Give up the question, and show `message` in place of its answer. */
    stop(/** @type {string} */ message) {
      changed = false;
      running?.abort(new Error(message));
    },
    /** The answer for the present inputs, once there is one. */
    async answer() {
      const answer = await current;
      if (answer === null) throw new Error("There is no result yet.");
      return answer;
    },
  };
}
