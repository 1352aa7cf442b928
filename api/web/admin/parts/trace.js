// How one search came to its result.
import { h } from "../../lib/dom.js";
import { plural, score } from "../format.js";
import { bar } from "./charts.js";
import { facts } from "./panels.js";
import { figure, subject, table } from "./table.js";
import { badge, inlineJson, foldedJson, words } from "./text.js";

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
      Terms: Object.keys(query.terms).length > 0 && inlineJson(query.terms),
      Sort: sort,
      Found: shown.length ? plural(shown.length, "product") : badge("nothing_found"),
    }),
    facts({ Filters: filters.length > 0 && h("span.values", filters.map(filter)) }),
    table(
      columns,
      first,
      shown.length ? `Sorted, not scored: ${shown.join(", ")}` : "No product meets the filters.",
    ),
    rest.length > 0 &&
      h("details", h("summary", plural(rest.length, "more candidate")), table(columns, rest)),
    foldedJson("The trace as JSON", trace),
  );
}

// `places` and `otherwise` are internal codes, so only the JSON view shows them.
const filter = ({ places, otherwise, ...condition }) => inlineJson(condition);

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
    "Rank by channel": ({ channels }) => inlineJson(channels),
    "Weighted signals": ({ signals }) => inlineJson(Object.fromEntries(weighted(signals))),
    Score: figure((candidate) => [
      score(candidate.score),
      bar(0, Math.max(candidate.score, 0), best),
    ]),
  };
}
