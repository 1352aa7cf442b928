import { formatMoney } from "../../lib/money.js";
import { get } from "../api.js";
import { cost, count, plural, duration, share } from "../format.js";
import { bar, columnChart } from "../parts/charts.js";
import { MESSAGE, MISS, WHEN } from "../parts/columns.js";
import { windowChoice } from "../parts/forms.js";
import { columns, errorNote, figures, heading, panel } from "../parts/panels.js";
import { figure, subject, table } from "../parts/table.js";
import { link } from "../parts/text.js";

export const title = "Overview";

const LISTED = 5;
const VOLUME = {
  whole: ["Turns", "turns"],
  part: ["Failed", "failed"],
  format: count,
  tone: "alarming",
};
const LATENCY = {
  whole: ["95th percentile", "p95_ms"],
  part: ["Median", "median_ms"],
  format: duration,
  tone: "calm",
};

export async function render({ query: { hours = 24 } }) {
  const [overview, misses, ...faulty] = await Promise.all([
    get("overview", { hours }),
    get("searches/misses", { hours, limit: LISTED }),
    ...["failed", "recovering"].map((status) => get("turns", { status, limit: LISTED })),
  ]);
  const errors = faulty
    .flatMap(({ items }) => items)
    .sort((a, b) => new Date(b.created_at) - new Date(a.created_at))
    .slice(0, LISTED);
  const failure = { ...MESSAGE, Error: (turn) => turn.error, ...WHEN };
  return [
    heading(title, windowChoice("overview", hours)),
    ...overview.faults.map((message) => errorNote({ message })),
    headlines(overview, hours),
    columns(
      panel("Turns", columnChart(overview.periods, VOLUME)),
      panel("Latency", columnChart(overview.periods, LATENCY)),
      panel("Searches that found nothing", table(MISS, misses.items, "None in this time.")),
      panel("Latest errors", table(failure, errors, "No turn has met an error.")),
    ),
    panel("Time in each node", nodes(overview.nodes)),
  ];
}

function headlines(overview, hours) {
  const { turns, failed, recovering, searches, found_nothing, orders, sales, model } = overview;
  return figures(
    ["Turns", link("turns", {}, count(turns)), `${count(model.turns)} asked a model`],
    ["Median latency", duration(overview.median_ms), `95% within ${duration(overview.p95_ms)}`],
    [
      "Failed turns",
      link("turns", { status: "failed" }, count(failed)),
      [
        `${share(failed / (turns || 1))} of turns`,
        recovering > 0 &&
          link("turns", { status: "recovering" }, `, and ${count(recovering)} recovering`),
      ],
    ],
    [
      "Found nothing",
      link("searches", { hours }, count(found_nothing)),
      `of ${plural(searches, "search", "searches")}`,
    ],
    [
      "Orders",
      link("orders", {}, count(orders)),
      sales.map((sum) => formatMoney(sum)).join(", ") || "No sales",
    ],
    ["Model spend", link("spend", {}, cost(model.cost)), plural(model.calls, "call")],
  );
}

function nodes(items) {
  const slowest = Math.max(...items.map((node) => node.median_ms));
  const timings = {
    Node: ({ node }) => node,
    "Median, to scale": subject((node) => bar(0, node.median_ms, slowest)),
    Runs: figure((node) => count(node.runs)),
    Median: figure((node) => duration(node.median_ms)),
    "95%": figure((node) => duration(node.p95_ms)),
  };
  return table(timings, items, "No turns in this time.");
}
