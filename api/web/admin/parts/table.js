// `columns` maps each header to a function from an item to its cell. On a phone a row is a card.
import { h } from "../../lib/dom.js";
import { get } from "../api.js";
import { attempt } from "./forms.js";
import { emptyNote } from "./panels.js";

const PAGE = 50;

/** Marks a column of figures, which line up on the right. */
export const figure = (cell) => Object.assign((item) => cell(item), { kind: "figure" });
/** Marks the column that says what a row is about. It takes the spare width. */
export const subject = (cell) => Object.assign((item) => cell(item), { kind: "subject" });

export function table(columns, items, whenEmpty) {
  if (!items.length) return emptyNote(whenEmpty);
  const header = ([name, { kind }]) => h("th", { scope: "col", class: kind }, name);
  return h(
    "table",
    h("thead", h("tr", Object.entries(columns).map(header))),
    h("tbody", rows(columns, items)),
  );
}

function rows(columns, items) {
  const cell = (item, [name, content]) =>
    h("td", { "data-name": name, class: content.kind }, content(item));
  return items.map((item) =>
    h(
      "tr",
      Object.entries(columns).map((column) => cell(item, column)),
    ),
  );
}

/** A table of a route's items. `after(last, count)` gives the parameters of the next page. */
export async function pagedTable(columns, path, query, after, whenEmpty) {
  const load = async (more) => (await get(path, { ...query, ...more, limit: PAGE })).items;
  const items = await load();
  const [shown, outlet] = [table(columns, items, whenEmpty), h("div")];
  const button = h("button.more", { hidden: items.length < PAGE }, "Show older");

  async function showOlder() {
    const older = await load(after(items.at(-1), items.length));
    items.push(...older);
    shown.tBodies[0].append(...rows(columns, older));
    button.hidden = older.length < PAGE;
  }
  button.addEventListener("click", () => attempt(showOlder, button, outlet));
  return h("div.panel", shown, button, outlet);
}
