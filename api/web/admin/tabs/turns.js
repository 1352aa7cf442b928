import { h } from "../../lib/dom.js";
import { get } from "../api.js";
import { cost, duration } from "../format.js";
import { MESSAGE, WHEN } from "../parts/columns.js";
import { choice, searchBox } from "../parts/forms.js";
import { heading } from "../parts/panels.js";
import { figure, pagedTable } from "../parts/table.js";
import { badge } from "../parts/text.js";
import { turnView } from "../turn/view.js";

export const title = "Turns";

const STATUSES = {
  "": "All",
  interrupted: "Interrupted",
  cancelled: "Cancelled",
  recovering: "Recovering",
  failed: "Failed",
};
const COLUMNS = {
  ...MESSAGE,
  Path: ({ steps }) => h("span.muted", path(steps)),
  Status: (turn) => badge(turn.status),
  Time: figure((turn) => duration(turn.duration_ms)),
  Cost: figure((turn) => Number(turn.cost) > 0 && cost(turn.cost)),
  ...WHEN,
};

export async function render({ id, query }) {
  if (id) return turnView(await get(`turns/${id}`));
  const after = (last) => ({ before: last.created_at });
  return [
    heading(
      title,
      searchBox("turns", query, "Words or an id"),
      choice("turns", query, "status", STATUSES),
    ),
    await pagedTable(COLUMNS, "turns", query, after, "No turns to show."),
  ];
}

function path(steps) {
  // The supervisor stands between any two nodes, so here it would only be noise.
  const nodes = steps.map((step) => step.node).filter((node) => node !== "supervisor");
  return nodes.filter((node, place) => node !== nodes[place - 1]).join(" → ");
}
