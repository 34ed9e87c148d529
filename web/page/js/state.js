// What the user has chosen and typed, in one place that every view can watch.

export const state = {
  /** The view that is shown: null until the page has started. */
  view: null,
  text: "",
  /** The second sentence, or null. */
  pair: null,
  specialTokens: true,
  /** `{maxLength, stride, direction, strategy}`, or null. */
  truncation: null,
  /** `{length, direction}`, or null. */
  padding: null,
  /** A loaded tokenizer, `{key, name, label, size, model}`, or null. `name` is null for a file. */
  tokenizer: null,
  /** The tokenizer that Compare sets beside it. */
  other: null,
};

const watchers = [];

/** Call `react` after any of `keys` changes. */
export function watch(keys, react) {
  watchers.push({ keys, react });
}

/** Like `watch`, but only while `view` is shown, and whenever it comes to be shown. */
export function watchIn(view, keys, react) {
  watch(["view", ...keys], () => state.view === view && react());
}

export function update(changes) {
  const changed = Object.keys(changes).filter((key) => changes[key] !== state[key]);
  Object.assign(state, changes);
  for (const { keys, react } of watchers) {
    if (keys.some((key) => changed.includes(key))) react();
  }
}

/** Keep a view's text box and the shared text equal. */
export function shareText(view, box) {
  box.addEventListener("input", () => update({ text: box.value }));
  watchIn(view, ["text"], () => {
    if (box.value !== state.text) box.value = state.text;
  });
}
