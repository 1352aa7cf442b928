import { h } from "../../lib/dom.js";
import { get } from "../api.js";
import { heading, emptyNote } from "../parts/panels.js";
import { badge, time, words } from "../parts/text.js";

export const title = "Evaluations";

const HOW =
  "Run shopgraph eval or shopgraph bench with this server's home, and its report appears here.";

export async function render() {
  const { items } = await get("reports");
  return [heading(title), items.length ? items.map(report) : h("div.panel", emptyNote(HOW))];
}

function report({ command, inputs, created_at, passed, text }, place) {
  return h(
    "details.panel.report",
    { open: place === 0 },
    h(
      "summary",
      h("strong", command),
      passed !== null && badge(passed ? "passed" : "failed"),
      h("span.muted", words(inputs.join(", "))),
      time(created_at),
    ),
    h("pre", { tabindex: 0 }, text),
  );
}
