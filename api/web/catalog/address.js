// What is being browsed lives in the address, so that Back, reload and sharing all work.

import { h } from "../lib/dom.js";
import { State } from "../lib/state.js";

export const FILTERS = [
  "brand",
  "color",
  "size",
  "min_price",
  "max_price",
  "min_rating",
  "in_stock",
];
const NAMES = ["q", "category", "sort", "page", ...FILTERS];
const MOST_WORDS = 10;

export const parameters = () => new URLSearchParams(location.search);
const read = () =>
  Object.fromEntries([...parameters()].filter(([name, value]) => value && NAMES.includes(name)));

export const query = new State(read());

addEventListener("popstate", () => {
  if (addressOf(read()) !== addressOf(query.value)) query.set(read());
});

/** What the shopper has said of options. A colour among the words of a search counts too. */
export function optionFilters() {
  const { color, size, q } = query.value;
  const colors = color ? [color] : q?.split(/\s+/, MOST_WORDS).filter(Boolean);
  return [
    colors?.length && { name: "color", values: colors },
    size && { name: "size", values: [size] },
  ].filter(Boolean);
}

export function addressOf(wanted) {
  const search = new URLSearchParams(Object.entries(wanted).filter(([, value]) => value));
  return search.size ? `?${search}` : location.pathname;
}

export function browse(wanted) {
  history.pushState(null, "", addressOf(wanted));
  query.set(read());
}

/** Changes some parts, and goes back to the first page. */
export const refine = (changes) => browse({ ...query.value, page: null, ...changes });

export function browseLink(selector, wanted, attributes, ...children) {
  function onclick(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    browse(wanted);
    scrollTo(0, 0);
  }
  return h(selector, { href: addressOf(wanted), onclick, ...attributes }, children);
}
