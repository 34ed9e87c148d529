// Search a vocabulary by text or id. Python holds the entries, and sends one page at a time.

import { byId, el, fill, number, table } from "../dom.js";
import { live } from "../live.js";
import { engine } from "../python.js";
import { state, update, watchIn } from "../state.js";
import { Pager } from "../tokens/pager.js";
import { chip, shorten, visible } from "../tokens/visible.js";
import { KINDS } from "./charts.js";

/** @import { Entry, Matches, Report } from "./results.js" */

const PAGE_SIZE = 10;

/** @param {Entry} entry */
function entryRow({ id, token, text, script, kind, roles }) {
  const kinds = [KINDS[/** @type {keyof typeof KINDS} */ (kind)], ...roles].join(", ");
  return [String(id), chip(shorten(text, 60), "plain"), visible(shorten(token, 60)), script, kinds];
}

/**
 * Fill a list with `[value, label]`, and give the chosen value if it is still there.
 * @param {"script" | "kind"} key
 * @param {string[][]} choices
 */
function offerChoices(key, choices) {
  const options = [["", `Any ${key}`], ...choices];
  fill(
    byId(`search-${key}`),
    options.map(([value, label]) =>
      el("option", { value, selected: value === state[key] && "" }, label),
    ),
  );
  return options.some(([value]) => value === state[key]) ? state[key] : "";
}

export function startSearch() {
  const [card, form] = [byId("search"), byId("search-form")];

  const { refresh } = live({
    region: card,
    errorBox: byId("search-error"),
    ask() {
      const { tokenizer, query, script, kind } = state;
      const filters = {
        script: script || null,
        kind: kind || null,
        offset: pager.page * PAGE_SIZE,
        limit: PAGE_SIZE,
      };
      return (
        tokenizer &&
        engine.call("puretok_page.explaining.search", { key: tokenizer.key, query, ...filters })
      );
    },
    show(/** @type {Matches | null} */ matches) {
      const { total = 0, offset = 0, entries = [] } = matches ?? {};
      byId("match-count").textContent = `${number(total)} ${total === 1 ? "match" : "matches"}`;
      fill(
        byId("matches"),
        total > 0 && table(["#Id", "Text", "Token", "Script", "Kind"], entries.map(entryRow)),
      );
      pager.show(
        pager.page,
        Math.ceil(total / PAGE_SIZE),
        `${number(offset + 1)}–${number(offset + entries.length)}`,
      );
    },
  });
  const pager = new Pager(byId("search-pager"), "matches", refresh);

  function search() {
    // Until it is used, the search is one line above the charts.
    if (state.query || state.script || state.kind) card.classList.add("open");
    pager.page = 0;
    if (!card.hidden) refresh();
  }

  watchIn("inspect", ["query", "script", "kind"], search);
  form.addEventListener("focusin", () => card.classList.add("open"));
  form.addEventListener("submit", (event) => event.preventDefault());
  byId("close-search").addEventListener("click", () => {
    update({ query: "", script: "", kind: "" });
    card.classList.remove("open");
  });

  return {
    /** For a new vocabulary. @param {Report | null} report */
    reset(report) {
      card.hidden = !report;
      if (!report) return;
      const roles = Object.keys(report.roles).map((role) => [role, role]);
      update({
        script: offerChoices(
          "script",
          report.scripts.map(({ name }) => [name, name]),
        ),
        kind: offerChoices("kind", [...Object.entries(KINDS), ...roles]),
      });
      search();
    },
    /** @param {{ script?: string, kind?: string }} choice */
    filter(choice) {
      update({ query: "", script: "", kind: "", ...choice });
      card.scrollIntoView({ block: "nearest" });
    },
  };
}
