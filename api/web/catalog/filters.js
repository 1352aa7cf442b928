import { t, term } from "../client/language.js";
import { h } from "../lib/dom.js";
import { browseLink, FILTERS, refine } from "./address.js";
import { SORTS } from "./listing.js";

const SIZES = ["XXS", "XS", "S", "M", "L", "XL", "XXL"];
const RATINGS = ["4", "3"];

const alphabetical = (a, b) => a.localeCompare(b, undefined, { numeric: true });
const sizeRank = (size) => (SIZES.includes(size) ? SIZES.indexOf(size) : SIZES.length);
const bySize = (a, b) => sizeRank(a) - sizeRank(b) || alphabetical(a, b);

export function toolbar(wanted, facets) {
  function select(name, label, values, wordFor, unset = label) {
    const chosen = wanted[name];
    const all = chosen && !values.includes(chosen) ? [chosen, ...values] : values;
    const option = (value) => h("option", { value, selected: value === chosen }, wordFor(value));
    const onchange = ({ target }) => refine({ [name]: target.value });
    const attributes = { name, "aria-label": label, "data-set": Boolean(chosen), onchange };
    return (
      all.length > 0 &&
      h("select.pill", attributes, h("option", { value: "" }, unset), all.map(option))
    );
  }

  const { q, category, sort, in_stock } = wanted;
  const onchange = ({ target }) => refine({ in_stock: target.checked });
  return h(
    "div.toolbar",
    { role: "group", "aria-label": t.filters },
    select("brand", t.brand, facets.brand.toSorted(alphabetical), String),
    select("color", t.color, facets.color.toSorted(alphabetical), term),
    select("size", t.size, facets.size.toSorted(bySize), term),
    select("min_rating", t.rating, RATINGS, t.starsAndUp),
    priceRange(wanted),
    h(
      "label.pill",
      h("input", { type: "checkbox", name: "in_stock", checked: Boolean(in_stock), onchange }),
      t.inStock,
    ),
    FILTERS.some((name) => wanted[name]) &&
      browseLink("a.small", { q, category, sort }, {}, t.clearFilters),
    select(
      "sort",
      t.sortBy,
      SORTS,
      (name) => t.sorts[name],
      q ? t.sorts.relevance : t.sorts.popularity,
    ),
  );
}

/** It applies on Enter or on leaving it, so that both ends can be typed first. */
function priceRange(wanted) {
  const limits = { type: "number", min: 0, step: "any", inputmode: "decimal" };
  const bound = (name, label, placeholder) =>
    h("input", { name, "aria-label": label, placeholder, value: wanted[name], ...limits });
  const [low, high] = [
    bound("min_price", t.lowestPrice, t.min),
    bound("max_price", t.highestPrice, t.max),
  ];

  function apply() {
    // Only what was typed here counts: the address may already be that of the next search.
    const typed = [low, high].filter(({ value, defaultValue }) => value !== defaultValue);
    if (!typed.length || !range.reportValidity()) return;
    for (const input of typed) input.defaultValue = input.value;
    refine({ min_price: low.value, max_price: high.value });
  }
  const onkeydown = ({ key }) => key === "Enter" && apply();
  // Waits for the focus to settle. A form that was redrawn is then detached, and does nothing.
  const onfocusout = () => setTimeout(() => range.matches("body :not(:focus-within)") && apply());
  const range = h("form.pill.range", { onkeydown, onfocusout }, t.price, low, "–", high);
  return range;
}
