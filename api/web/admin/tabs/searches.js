import { get } from "../api.js";
import { count } from "../format.js";
import { MISS, searchLink, WHEN } from "../parts/columns.js";
import { windowChoice } from "../parts/forms.js";
import { facts, heading, panel } from "../parts/panels.js";
import { figure, subject, table } from "../parts/table.js";
import { badge, time, turnLink } from "../parts/text.js";
import { searchTrace } from "../parts/trace.js";

export const title = "Searches";

const LATEST = {
  Search: subject((search) => searchLink(search.search_id, search.query.text)),
  Turn: (search) => turnLink(search.turn_id),
  ...WHEN,
  Products: figure(({ shown }) => (shown.length ? count(shown.length) : badge("nothing_found"))),
};

export async function render({ id, query: { hours = 24 } }) {
  if (id) return searchView(await get(`searches/${id}`));
  const [misses, latest] = await Promise.all([get("searches/misses", { hours }), get("searches")]);
  return [
    heading(title, windowChoice("searches", hours)),
    panel("Searches that found nothing", table(MISS, misses.items, "None in this time.")),
    panel("Latest searches", table(LATEST, latest.items, "Nobody has searched yet.")),
  ];
}

const searchView = (trace) => [
  heading("Search"),
  facts({ When: time(trace.created_at), Turn: turnLink(trace.turn_id) }),
  panel("Retrieval", searchTrace(trace)),
];
