// The greeting, and first questions that this catalogue can answer.

import { json } from "../client/http.js";
import { t, term } from "../client/language.js";
import { storefront } from "../client/storefront.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { formatMoney } from "../lib/money.js";
import { picture } from "../parts/product.js";
import { ask } from "./asking.js";

let popular;

export function welcome() {
  const list = h("div.starters");
  popular ??= json("GET", "products?limit=24&in_stock=true").catch(() => ({ items: [] }));
  popular.then(({ items }) => fill(list, starters(items)));
  return h(
    "div.welcome",
    h("h3", storefront.greeting ?? t.greeting),
    h("p.muted", t.introduction),
    list,
  );
}

function starters(products) {
  const kindOf = ({ categories }) => categories[0].split("/").at(-1);
  const priced = products.filter(({ categories, price }) => categories.length && price);
  const [first, second, third] = [...Map.groupBy(priced, kindOf).values()].map(([best]) => best);
  const kind = (product) => term(kindOf(product));
  const rated = second?.rating ? t.say.bestRated : t.say.cheapest;
  return [
    first &&
      starter(t.say.under(kind(first), formatMoney(budgetFor(first.price))), picture(first.image)),
    second && starter(rated(kind(second)), picture(second.image)),
    third && starter(t.say.showMe(kind(third)), picture(third.image)),
    starter(t.say.gift, h("div.picture.drawn", icon("spark"))),
  ];
}

const starter = (message, image) =>
  h(
    "button.card.destination",
    { onclick: () => ask(message) },
    image,
    h("span", message),
    icon("right"),
  );

/** Some way above the price, and to one significant figure, as people name a budget. */
const budgetFor = ({ amount, currency }) => ({
  amount: String(Math.ceil((amount * 1.5).toPrecision(1)) || 1),
  currency,
});
