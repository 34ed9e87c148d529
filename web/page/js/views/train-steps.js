// Step through the merges of a training run, and watch a sample sentence change.

import { byId, el, fill, number, plural, table } from "../dom.js";
import { live } from "../live.js";
import { Pager } from "../tokens/pager.js";
import { chip, colour, shorten } from "../tokens/visible.js";

const piece = (label) => chip(shorten(label, 24), "plain");
const isScored = ({ score, count }) => score !== count;

function describeMerge(merge) {
  if (!merge) return el("span.hint", {}, "No merges yet: every token is a single character or byte.");
  const score = isScored(merge) ? `, score ${merge.score.toPrecision(3)}` : "";
  const reason = el("span.hint", {}, `id ${merge.id}, seen ${plural(merge.count, "time")}${score}`);
  return [piece(merge.left), "+", piece(merge.right), "→", piece(merge.token), reason];
}

/** Returns `show({model, size, merges, wanted, excerpt})`, for when the engine holds a new run. */
export function startSteps(engine) {
  const slider = byId("step");
  const pager = new Pager(byId("step-pager"), "merge", goTo);
  /** Whether the next question should first skip ahead to a merge that changes the sample. */
  let seeking = false;

  function goTo(step) {
    slider.value = step;
    seeking = false;
    showPosition();
    refresh();
  }

  function showPosition() {
    const [step, total] = [slider.valueAsNumber, Number(slider.max)];
    pager.show(step, total + 1, `${number(step)} of ${plural(total, "merge")}`);
  }

  function showMerges(nearby, step) {
    const scored = nearby.some(isScored);
    const figure = (merge) => (scored ? merge.score.toPrecision(3) : number(merge.count));
    const rows = nearby.map((merge) => [merge.step, [piece(merge.left), piece(merge.right)], figure(merge)]);
    fill(byId("merges"), table(["#Merge", "Pair", scored ? "#Score" : "#Count"], rows));
    byId("merges").querySelectorAll("tbody tr").forEach((row, index) => {
      const own = nearby[index].step;
      row.classList.toggle("pending", own > step);
      row.classList.toggle("lit", own === step);
      row.addEventListener("click", () => goTo(own));
    });
  }

  const refresh = live({
    region: byId("trained"),
    errorBox: byId("step-error"),
    ask: () => engine.call("puretok_page.training.step", { step: slider.valueAsNumber, sample: byId("sample").value, seek: seeking }),
    show(answer) {
      seeking = false;
      if (!answer) return fill(byId("sample-chips"));
      const { step, tokens, nearby, final } = answer;
      const made = nearby.find((merge) => merge.step === step);
      slider.value = step;
      showPosition();
      const chips = tokens.map(({ label, id, unknown }, index) => chip(label, `${unknown ? "unknown" : colour(index)} ${id === made?.id ? "lit" : ""}`, id));
      fill(byId("sample-chips"), chips);
      byId("sample-count").textContent = plural(tokens.length, "token");
      byId("next-change").disabled = final;
      fill(byId("merge-made"), describeMerge(made));
      showMerges(nearby, step);
    },
  });

  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  let ownSample = false;
  byId("sample").addEventListener("input", () => {
    ownSample = true;
    refresh();
  });
  byId("next-change").addEventListener("click", () => {
    seeking = true;
    refresh();
  });

  return ({ model, size, merges, wanted, excerpt }) => {
    if (!ownSample) byId("sample").value = excerpt ?? byId("sample").defaultValue;
    byId("trained-note").textContent = size < wanted ? "This text gives no more" : "";
    byId("trained-summary").textContent = `${model}, ${plural(size, "token")}`;
    byId("trained").hidden = false;
    byId("stepper").hidden = byId("merges").hidden = merges === 0;
    slider.max = merges;
    goTo(0);
  };
}
