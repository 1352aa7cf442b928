import { heading, t, valuesOf } from "../../client/language.js";
import { h } from "../../lib/dom.js";
import { picture, warningsOf } from "../../parts/product.js";
import { addButton, productLink } from "../../product/links.js";

export function compareCard(event, reply) {
  const { products, rows } = event;
  const filters = reply.optionFilters(event);
  const head = (product) =>
    h("th", { scope: "col" }, picture(product.image), productLink(product, filters));
  const cell = (name, value) =>
    value === null ? h("td.muted", t.notStated) : h("td", valuesOf(name, value));
  const row = ({ name, label, values }) =>
    h(
      "tr",
      h("th", { scope: "row" }, heading(label)),
      values.map((value) => cell(name, value)),
    );
  return h(
    "div.card.comparison",
    { role: "group", "aria-label": t.comparison, tabindex: 0 }, // it may scroll sideways
    h(
      "table",
      h("thead", h("tr", h("td"), products.map(head))),
      h(
        "tbody",
        rows.map(row),
        h(
          "tr",
          h("td"),
          products.map((product) => h("td", warningsOf(product), addButton(product, filters))),
        ),
      ),
    ),
  );
}
