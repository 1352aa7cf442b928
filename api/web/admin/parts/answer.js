// What the analyst sent in one turn: findings, a chart, a table and its SQL, or a question.
import { h } from "../../lib/dom.js";
import { errorNote } from "./panels.js";
import { words } from "./text.js";

const PHONE = "(width < 40rem)";

export function answer(events, ask) {
  const { text_delta, chart, table, clarification, error } = Object.fromEntries(
    events.map((event) => [event.event, event]),
  );
  const text = text_delta?.delta ?? clarification?.question;
  return [
    error && errorNote(error),
    text && h("div.findings", text.split("\n").map(paragraph)),
    clarification && suggestions(clarification.options, ask),
    chart && picture(chart),
    table?.rows.length && rows(table),
    table && footer(table),
  ].filter(Boolean);
}

export function suggestions(texts, ask) {
  const button = (text) => h("button", { onclick: () => ask(text) }, words(text));
  return h("div.suggestions", texts.map(button));
}

const paragraph = (text) => h("p", words(text));
const blobUrl = (content, type) => URL.createObjectURL(new Blob([content], { type }));

/** As an image, a drawing can run no script, and needs no looser Content-Security-Policy. */
function picture({ title, svg, narrow_svg }) {
  return h(
    "picture.drawing",
    h("source", { media: PHONE, srcset: blobUrl(narrow_svg, "image/svg+xml") }),
    h("img", { src: blobUrl(svg, "image/svg+xml"), alt: `Chart: ${title}` }),
  );
}

function rows({ labels, rows: values, cells }) {
  const kinds = labels.map((_, at) =>
    values.some((row) => typeof row[at] === "number") ? "figure" : null,
  );
  const header = (label, at) => h("th", { scope: "col", class: kinds[at] }, words(label));
  const cell = (text, at) => h("td", { class: kinds[at] }, words(text));
  const row = (texts) => h("tr", texts.map(cell));
  return h(
    "div.sheet",
    { tabindex: 0, role: "group", "aria-label": "Table" },
    h("table", h("thead", h("tr", labels.map(header))), h("tbody", cells.map(row))),
  );
}

function footer({ sql, csv }) {
  return h(
    "div.workings",
    h("details", h("summary", "SQL"), h("pre", sql)),
    h("a", { href: blobUrl(csv, "text/csv"), download: "answer.csv" }, "Download CSV"),
  );
}
