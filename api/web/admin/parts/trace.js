// How one search came to its result.
import { h } from "../../lib/dom.js";
import { counted, score } from "../format.js";
import { bar } from "./charts.js";
import { facts } from "./panels.js";
import { figure, subject, table } from "./table.js";
import { badge, brief, source, words } from "./text.js";

const UNFOLDED = 8;

export function searchTrace(trace) {
  const { query, filters, sort, candidates, shown } = trace;
  const columns = candidateColumns(trace);
  const [first, rest] = [candidates.slice(0, UNFOLDED), candidates.slice(UNFOLDED)];
  return h(
    "div.stack",
    facts({
      Query: query.text && words(query.text),
      "Read as": query.passage !== query.text && words(query.passage),
      Terms: Object.keys(query.terms).length > 0 && brief(query.terms),
      Sort: sort,
      Found: shown.length ? counted(shown.length, "product") : badge("nothing_found"),
    }),
    facts({ Filters: filters.length > 0 && h("span.values", filters.map(filter)) }),
    table(
      columns,
      first,
      shown.length ? `Sorted, not scored: ${shown.join(", ")}` : "No product meets the filters.",
    ),
    rest.length > 0 &&
      h("details", h("summary", counted(rest.length, "more candidate")), table(columns, rest)),
    source("The trace as JSON", trace),
  );
}

// Where a phrase is looked for is left to the JSON, whose codes say little at a glance.
const filter = ({ places, otherwise, ...condition }) => brief(condition);

function candidateColumns({ candidates, shown, weights }) {
  const best = Math.max(...candidates.map((candidate) => candidate.score));
  const weighted = (signals) =>
    Object.entries(signals)
      .filter(([, value]) => value)
      .map(([name, value]) => [name, score(value * weights[name])]);
  return {
    Candidate: subject(({ id, title }) => [
      words(title),
      " ",
      shown.includes(id) && badge("shown", "good"),
    ]),
    "Rank by channel": ({ channels }) => brief(channels),
    "Weighted signals": ({ signals }) => brief(Object.fromEntries(weighted(signals))),
    Score: figure((candidate) => [
      score(candidate.score),
      bar(0, Math.max(candidate.score, 0), best),
    ]),
  };
}
