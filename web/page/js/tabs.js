// The row of tabs that switches between the views.

import { byId } from "./dom.js";
import { state, update, watch } from "./state.js";

export function startTabs() {
  const tabs = [...byId("views").querySelectorAll("button")];
  const viewOf = (/** @type {Element} */ tab) => tab.getAttribute("aria-controls") ?? "";

  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => update({ view: viewOf(tab) }));
    tab.addEventListener("keydown", (event) => {
      const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (target === undefined) return;
      event.preventDefault();
      const next = tabs.at(target % tabs.length);
      next?.focus();
      next?.click();
    });
  });

  watch(["view"], () => {
    for (const tab of tabs) {
      const chosen = viewOf(tab) === state.view;
      tab.setAttribute("aria-selected", String(chosen));
      tab.tabIndex = chosen ? 0 : -1;
      byId(viewOf(tab)).hidden = !chosen;
    }
  });
}
