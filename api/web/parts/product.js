// The small facts of a product, drawn the same wherever it appears.

import { t, term } from "../client/language.js";
import { fill, h, webLink } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { formatMoney } from "../lib/money.js";

// Shops' names for colours that CSS lacks, or draws too harshly.
const SHADES = new Map(
  Object.entries({
    black: "#222",
    blue: "#3b6fb6",
    brown: "#7a5236",
    burgundy: "#6d1f33",
    charcoal: "#3c4043",
    cream: "#f3ead3",
    green: "#3f8558",
    navy: "#22335b",
    olive: "#6f7540",
    orange: "#e8873a",
    purple: "#7650a0",
    red: "#c53b34",
    terracotta: "#c2663f",
    yellow: "#efc743",
  }),
);

export const isColor = (optionName) => /^(colou?r|颜色)$/i.test(optionName);

export function picture(address, alt = "") {
  const frame = h("div.picture");
  const blank = () => fill(frame, icon("picture"));
  const src = webLink(address);
  return src ? fill(frame, h("img", { alt, loading: "lazy", src, onerror: blank })) : blank();
}

export const warning = (text) => h("p.warning-note", icon("alert"), text);

/** Of a product, a line or a quote: what is in it that the shopper must avoid. */
export const warningsOf = ({ warnings = [] }) => warnings.map(warning);

export function price({ price, price_varies, former_price, is_reduced }) {
  if (!price) return h("span.price.muted", t.noPrice);
  const now = h("span.price", price_varies ? t.from(formatMoney(price)) : formatMoney(price));
  if (former_price) return h("span.reduced", now, " ", h("s", t.was(formatMoney(former_price))));
  // Only a dearer variant is reduced.
  return is_reduced ? h("span", now, " ", h("span.badge", t.someReduced)) : now;
}

export const stars = (rating) =>
  h("span.stars", {
    role: "img",
    "aria-label": t.rated(round(rating)),
    style: { "--rating": rating },
  });

export const rating = ({ rating, review_count }) =>
  rating !== null && h("span.rating", stars(rating), `${round(rating)} (${review_count})`);

/** A dot of the colour. Returns false if the name is not a colour that can be drawn. */
export function swatch(name) {
  const key = name.toLowerCase().replaceAll(" ", "");
  const color = SHADES.get(key) ?? key;
  return (
    CSS.supports("color", color) &&
    h("span.swatch", { title: term(name), style: { "--swatch": color } })
  );
}

const round = (rating) => rating.toFixed(1);
