// The form that switches special tokens, the second sentence, truncation and padding.

import { byId } from "../dom.js";
import { state, update, watch } from "../state.js";

export const OPTIONS = ["pair", "specialTokens", "truncation", "padding"];

export function startOptions() {
  const form = byId("options");
  const fields = form.elements;
  const pair = byId("pair");
  let editing = false;

  /** A field being retyped is briefly empty: keep its last value until it is a number again. */
  const count = (field, last) => (field.value && field.validity.valid ? field.valueAsNumber : (last ?? Number(field.defaultValue)));

  function read() {
    const truncation = {
      maxLength: count(fields.maxLength, state.truncation?.maxLength),
      stride: count(fields.stride, state.truncation?.stride),
      direction: fields.truncationSide.value,
      strategy: fields.strategy.value,
    };
    const padding = { length: count(fields.padLength, state.padding?.length), direction: fields.paddingSide.value };
    editing = true;
    update({
      specialTokens: fields.specialTokens.checked,
      pair: fields.hasPair.checked ? pair.value : null,
      truncation: fields.truncate.checked ? truncation : null,
      padding: fields.pad.checked ? padding : null,
    });
    editing = false;
  }

  function write({ specialTokens, truncation, padding }) {
    fields.specialTokens.checked = specialTokens;
    fields.hasPair.checked = state.pair !== null;
    fields.truncate.checked = truncation !== null;
    fields.pad.checked = padding !== null;
    if (state.pair !== null) pair.value = state.pair;
    if (truncation) {
      fields.maxLength.value = truncation.maxLength;
      fields.stride.value = truncation.stride;
      fields.truncationSide.value = truncation.direction;
      fields.strategy.value = truncation.strategy;
    }
    if (padding) {
      fields.padLength.value = padding.length;
      fields.paddingSide.value = padding.direction;
    }
  }

  form.addEventListener("input", read);
  form.addEventListener("submit", (event) => event.preventDefault());
  pair.addEventListener("input", read);
  watch(["view", ...OPTIONS], () => {
    if (!editing) write(state);
    byId("pair-editor").hidden = state.pair === null;
    byId("tokenized").classList.toggle("paired", state.pair !== null);
    byId("truncation-options").hidden = !state.truncation;
    byId("strategy-option").hidden = state.pair === null;
    byId("padding-options").hidden = !state.padding;
  });
}
