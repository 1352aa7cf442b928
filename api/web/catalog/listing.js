// Fetches one page of products.

import { preferencesVersion } from "../client/preferences.js";
import { callAsAnyone } from "../client/session.js";

export const PAGE_SIZE = 24;
const MOST_MATCHES = 96;

let latest;

const amount = ({ price }, unknown) => Number(price?.amount ?? unknown);
const ORDERS = {
  price_asc: (a, b) => amount(a, Number.MAX_VALUE) - amount(b, Number.MAX_VALUE),
  price_desc: (a, b) => amount(b, -1) - amount(a, -1),
  rating: (a, b) => (b.rating ?? -1) - (a.rating ?? -1),
};

export const SORTS = Object.keys(ORDERS);
export const pageOf = ({ page }) => Math.max(Number.parseInt(page) || 1, 1);

export async function fetchListing({ q, sort, page, ...filters }, signal) {
  const offset = (pageOf({ page }) - 1) * PAGE_SIZE;
  if (!q) {
    const search = new URLSearchParams({
      ...filters,
      sort: sort ?? "popularity",
      limit: PAGE_SIZE,
      offset,
    });
    return callAsAnyone("GET", `products?${search}`, { signal });
  }
  // A search gives a ranking, not pages, so that is sorted and paged here.
  const { items: ranked, is_guess: isGuess } = await rank(q, filters, signal);
  const items = SORTS.includes(sort) ? ranked.toSorted(ORDERS[sort]) : ranked;
  return { items: items.slice(offset, offset + PAGE_SIZE), total: items.length, isGuess };
}

/** Caches the last ranking, so that paging or sorting it does not search again. */
async function rank(query, filters, signal) {
  const body = { query, filters, limit: MOST_MATCHES, only_related: true };
  const asked = JSON.stringify([body, preferencesVersion.value]);
  if (latest?.asked !== asked) {
    const ranking = await callAsAnyone("POST", "search/text", { body, signal, repeatable: true });
    latest = { asked, ranking };
  }
  return latest.ranking;
}
