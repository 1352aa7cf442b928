import { h } from "../../lib/dom.js";

export function table({ title, columns, rows }) {
  const head = (name) => (name ? h("th", { scope: "col" }, name) : h("td"));
  const row = (cells) =>
    h(
      "tr",
      cells.map((cell) => h("td", cell)),
    );
  return h(
    "div.card.quoted-table",
    { role: "group", "aria-label": title, tabindex: 0 }, // it may scroll sideways
    h("table", h("thead", h("tr", columns.map(head))), h("tbody", rows.map(row))),
  );
}
