// A row for each node that ran, with a bar for its time and what it announced meanwhile.
import { h } from "../../lib/dom.js";
import { duration } from "../format.js";
import { bar } from "../parts/charts.js";
import { emptyNote } from "../parts/panels.js";

export function path({ steps, duration_ms }, events) {
  if (!steps.length) return emptyNote("No node is on record as finished.");
  return h(
    "ol.path",
    steps.map((step, place) => {
      // An event does not say which of several copies of a node sent it, so the last shows them all.
      const isLastCopy = steps[place + 1]?.node !== step.node;
      return row(step, isLastCopy ? events : [], duration_ms);
    }),
  );
}

function row({ node, start_ms, end_ms }, events, whole) {
  const during = events.filter(({ at_ms }) => at_ms > start_ms && at_ms <= end_ms);
  const notes = tally(during.flatMap(({ data }) => notesOf(data, node)));
  return h(
    "li",
    h(node === "supervisor" ? "span.muted" : "strong", node),
    bar(start_ms, end_ms, whole),
    h("span.figure", duration(end_ms - start_ms)),
    notes.length > 0 &&
      h(
        "span.notes",
        notes.map((note) => h("code", note)),
      ),
  );
}

const tally = (notes) =>
  [...Map.groupBy(notes, String)].map(([note, { length }]) =>
    length > 1 ? `${note} ×${length}` : note,
  );

/** A subgraph runs inside one node, and shows here through its stages and tools. */
function notesOf({ event, name, stage, skills }, node) {
  if (event === "tool") return [`${name}()`];
  if (event !== "thinking") return [];
  return [...(stage === node ? [] : [stage]), ...skills.map((skill) => `skill: ${skill}`)];
}
