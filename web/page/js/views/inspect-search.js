// Search a vocabulary by text or id. Python holds the entries, and sends one page at a time.

import { byId, el, fill, number, table } from "../dom.js";
import { live } from "../live.js";
import { state } from "../state.js";
import { Pager } from "../tokens/pager.js";
import { chip, shorten, visible } from "../tokens/visible.js";
import { KINDS } from "./charts.js";

const PAGE_SIZE = 10;

function entryRow({ id, token, text, script, kind, roles }) {
  return [String(id), chip(shorten(text, 60), "plain"), visible(shorten(token, 60)), script, [KINDS[kind], ...roles].join(", ")];
}

/** Returns `reset(report)`, for a new vocabulary, and `filter({script, kind})`. */
export function startSearch(engine) {
  const form = byId("search-form");
  const { query, script, kind } = form.elements;
  let page = 0;

  const refresh = live({
    region: byId("search"),
    errorBox: byId("search-error"),
    ask() {
      const filters = { script: script.value || null, kind: kind.value || null, offset: page * PAGE_SIZE, limit: PAGE_SIZE };
      return engine.call("puretok_page.explaining.search", { key: state.tokenizer.key, query: query.value, ...filters });
    },
    show(matches) {
      const { total = 0, offset = 0, entries = [] } = matches ?? {};
      byId("match-count").textContent = `${number(total)} ${total === 1 ? "match" : "matches"}`;
      fill(byId("matches"), total > 0 && table(["#Id", "Text", "Token", "Script", "Kind"], entries.map(entryRow)));
      pager.show(page, Math.ceil(total / PAGE_SIZE), `${number(offset + 1)}–${number(offset + entries.length)}`);
    },
  });

  function turnTo(wanted) {
    page = wanted;
    refresh();
  }

  // Until it is used, the search is one line above the charts.
  const unfold = (open) => byId("search").classList.toggle("open", open);

  function filter(choice) {
    [query.value, script.value, kind.value] = ["", choice.script ?? "", choice.kind ?? ""];
    turnTo(0);
  }

  const pager = new Pager(byId("search-pager"), "matches", turnTo);
  form.addEventListener("focusin", () => unfold(true));
  form.addEventListener("input", () => {
    unfold(true);
    turnTo(0);
  });
  byId("close-search").addEventListener("click", () => {
    unfold(false);
    filter({});
  });
  form.addEventListener("submit", (event) => event.preventDefault());

  return {
    reset(report) {
      byId("search").hidden = !report;
      if (!report) return;
      const option = ([value, label]) => el("option", { value }, label);
      const roles = Object.keys(report.roles).map((role) => [role, role]);
      fill(script, [["", "Any script"], ...report.scripts.map(({ name }) => [name, name])].map(option));
      fill(kind, [["", "Any kind"], ...Object.entries(KINDS), ...roles].map(option));
      turnTo(0);
    },
    filter(choice) {
      unfold(true);
      filter(choice);
      byId("search").scrollIntoView({ block: "nearest" });
    },
  };
}
