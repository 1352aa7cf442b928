import { fill, h } from "../../lib/dom.js";
import { get } from "../api.js";
import { count, counted } from "../format.js";
import { facts } from "./panels.js";
import { subject, table } from "./table.js";
import { badge, time, words } from "./text.js";

const POLL_MS = 500;
const COUNTS = {
  Products: "products",
  Added: "added",
  Changed: "changed",
  Retired: "retired",
  Unpublished: "unpublished",
  "Without a price": "unpriced",
  Reviews: "reviews",
  "Missing pictures": "missing_images",
};
const SKIP = {
  Cause: subject((skip) => words(skip.cause)),
  Where: (skip) => words(`${skip.file}, ${skip.place}`),
};

/** One import, which it follows to its end for as long as it is on the page. */
class ImportRun extends HTMLElement {
  #run;
  #timer;

  set run(run) {
    this.#run = run;
    fill(this, describe(run));
  }

  connectedCallback() {
    this.#follow();
  }

  disconnectedCallback() {
    clearTimeout(this.#timer);
  }

  #follow() {
    if (this.#run.finished_at || !this.isConnected) return;
    this.#timer = setTimeout(async () => {
      // An import outlasts a restart of the server, so a failed look is simply repeated.
      this.run = await get(`imports/${this.#run.id}`).catch(() => this.#run);
      this.#follow();
    }, POLL_MS);
  }
}

customElements.define("import-run", ImportRun);

const describe = ({ files, status, options, created_at, finished_at, progress, report, error }) => [
  h(
    "div.line",
    h("strong", words(files.join(", "))),
    badge(status),
    options.dry_run && badge("only_checked"),
    time(created_at),
  ),
  !finished_at && stage(progress ?? { stage: "Waiting" }),
  error && h("p.fault", words(error.detail)),
  report && outcome(report),
];

const stage = ({ stage, done, total }) =>
  h("label.field", h("span.muted", stage), h("progress", total ? { value: done, max: total } : {}));

function outcome(report) {
  const counts = Object.entries(COUNTS).filter(([, name]) => report[name]);
  const format = report.files.map((file) => file.format).join(", ");
  return [
    facts({
      ...Object.fromEntries(counts.map(([label, name]) => [label, count(report[name])])),
      Format: format,
      Currency: report.currency,
    }),
    report.notes.map((note) => h("p.muted", words(note))),
    report.skipped > 0 &&
      h(
        "details",
        h("summary", `${counted(report.skipped, "row")} skipped`),
        table(SKIP, report.skips),
      ),
  ];
}
