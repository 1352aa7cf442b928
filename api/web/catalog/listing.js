// Fetches one page of products.

import { json } from "../client/http.js";

export const PAGE_SIZE = 24;
const MOST_MATCHES = 96;
const MOST_GUESSES = 12;
const MOST_WORDS = 20; // in the filter `has`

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
    return json("GET", `products?${search}`, { signal });
  }
  // A search always fills its limit, so it is first held to products that have all the words.
  const matches = await rank(
    q,
    { ...filters, has: q.split(/\s+/, MOST_WORDS) },
    MOST_MATCHES,
    signal,
  );
  const isGuess = matches.length === 0;
  const items = isGuess ? await rank(q, filters, MOST_GUESSES, signal) : matches;
  // It gives a ranking, not pages, so that is sorted and paged here.
  if (SORTS.includes(sort)) items.sort(ORDERS[sort]);
  return { items: items.slice(offset, offset + PAGE_SIZE), total: items.length, isGuess };
}

async function rank(query, filters, limit, signal) {
  const body = { query, filters, limit };
  return (await json("POST", "search/text", { body, signal, repeatable: true })).items;
}
