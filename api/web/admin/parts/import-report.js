// What an import changed, or would change.
import { h } from "../../lib/dom.js";
import { count, plural } from "../format.js";
import { facts } from "./panels.js";
import { subject, table } from "./table.js";
import { words } from "./text.js";

const COUNTS = {
  "In the files": "products",
  Added: "added",
  Changed: "changed",
  Retired: "retired",
  "Retired variants": "retired_variants",
  Unpublished: "unpublished",
  "Without a price": "unpriced",
  Reviews: "reviews",
  "Missing pictures": "missing_images",
  "On sale afterwards": "on_sale",
};
const KINDS = {
  added: "added",
  changed: "changed",
  retired: "retired",
  left_out: "not in the files, and still on sale",
};
const PRODUCT = {
  Product: subject((change) => words(change.title)),
  Id: (change) => words(change.product_id),
};
const DETAILS = { "What changed": (change) => words(change.details.join("; ")) };
const SKIP = {
  Cause: subject((skip) => words(skip.cause)),
  Where: (skip) => words(`${skip.file}, ${skip.place}`),
};

export function importReport(report) {
  const counts = Object.entries(COUNTS).filter(([, name]) => report[name]);
  return [
    facts({
      ...Object.fromEntries(counts.map(([label, name]) => [label, count(report[name])])),
      Format: [...new Set(report.files.map((file) => file.format))].join(", "),
      Currency: report.currency,
    }),
    report.notes.map((note) => h("p.muted", words(note))),
    Object.keys(KINDS).map((kind) => changes(report, kind)),
    report.skipped > 0 &&
      foldedTable(`${plural(report.skipped, "row")} skipped`, SKIP, report.skips),
  ];
}

function changes(report, kind) {
  const listed = report.changes.filter((change) => change.kind === kind);
  const cut = listed.length < report[kind] ? ` (the first ${listed.length})` : "";
  const summary = `${plural(report[kind], "product")} ${KINDS[kind]}${cut}`;
  const columns = kind === "changed" ? { ...PRODUCT, ...DETAILS } : PRODUCT;
  return listed.length > 0 && foldedTable(summary, columns, listed);
}

const foldedTable = (summary, columns, rows) =>
  h("details", h("summary", summary), table(columns, rows));
