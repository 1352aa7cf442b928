import { fill, h } from "../../lib/dom.js";
import { get, json, post } from "../api.js";
import { attempt, field, form, checkbox } from "../parts/forms.js";
import "../parts/import-run.js";
import { heading, emptyNote, panel } from "../parts/panels.js";
import { time, words } from "../parts/text.js";

export const title = "Catalogue";

const FORMATS =
  "An export of Shopify, WooCommerce or Magento, a Google feed, a spreadsheet or JSON Lines.";

export async function render() {
  const { items, undoable } = await get("imports");
  const [undo, runs] = [h("div"), h("div.runs")];
  fill(runs, items.length ? items.map(importRun) : emptyNote("Nothing has been uploaded."));
  function follow(run) {
    runs.querySelector(".nothing")?.remove();
    runs.prepend(importRun(run));
    fill(undo);
  }
  const offerUndo = (last) => fill(undo, last && undoOffer(last, follow));
  offerUndo(undoable);
  runs.addEventListener("started", ({ detail }) => follow(detail));
  runs.addEventListener("finished", async () => {
    offerUndo((await get("imports", { limit: 1 })).undoable);
  });
  return [
    heading(title),
    h(
      "div.columns.form-first",
      panel("Upload a catalogue", uploadForm(follow)),
      panel("Imports", undo, runs),
    ),
  ];
}

const importRun = (run) => Object.assign(h("import-run"), { run });

function undoOffer({ files, stated_at }, follow) {
  const name = files[0].name + (files.length > 1 ? " and more" : "");
  const outlet = h("div");
  async function undo() {
    if (!confirm(`Put the catalogue back as it was before ${name}?`)) return;
    follow(await post("imports/undo", json({ stated_at, wait: false })));
  }
  const onclick = ({ target }) => attempt(undo, target, outlet);
  const button = h("button.small", { onclick }, "Undo it");
  const origin = ["The last change came from ", words(name), ", ", time(stated_at)];
  return [h("p", origin, " ", button), outlet];
}

function uploadForm(follow) {
  const progress = h("progress", { "aria-label": "Uploading", hidden: true });
  const showProgress = ({ loaded, total }) =>
    Object.assign(progress, { max: total, value: loaded, hidden: false });

  async function upload(element) {
    try {
      follow(await post("import", fieldsOf(element), showProgress));
    } finally {
      progress.hidden = true;
    }
  }
  return form(
    upload,
    "Import",
    field(
      "Files",
      h("input", { type: "file", name: "file", multiple: true, required: true }),
      FORMATS,
    ),
    field(
      "Currency",
      h("input", { name: "currency", placeholder: "USD" }),
      "For prices that name none.",
    ),
    field(
      "Pictures",
      h("input", { name: "image_base", type: "url", placeholder: "https://" }),
      "The link that their paths start from.",
    ),
    field(
      "Columns",
      h("textarea", { name: "map", rows: 2, placeholder: "title=Product name" }),
      "One a line, for headers that are not recognised. In messages, this is --map.",
    ),
    field(
      "Encoding",
      h("input", { name: "encoding", placeholder: "gbk" }),
      "For a table that is not in UTF-8.",
    ),
    checkbox("Only check, and change nothing", "dry_run"),
    checkbox("Retire products that the files lack", "retire_missing"),
    progress,
  );
}

/** Each line of text is a field of its own, so a blank input sends none. */
function fieldsOf(element) {
  const fields = new FormData();
  fields.set("wait", false);
  for (const [name, value] of new FormData(element)) {
    const parts = value instanceof File ? [value] : value.split("\n").map((line) => line.trim());
    for (const part of parts.filter(Boolean)) fields.append(name, part);
  }
  return fields;
}
