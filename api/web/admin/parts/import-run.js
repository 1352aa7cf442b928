import { fill, h } from "../../lib/dom.js";
import { get, json, post } from "../api.js";
import { plural } from "../format.js";
import { form, checkbox } from "./forms.js";
import { importReport } from "./import-report.js";
import { badge, time, words } from "./text.js";

const POLL_MS = 500;

/** Polls one import. Fires `finished` when it ends, and `started` when it is run again. */
class ImportRun extends HTMLElement {
  #run;
  #timer;

  set run(run) {
    this.#run = run;
    const report = run.report ?? run.error?.report;
    fill(
      this,
      describe(run),
      report && [importReport(report), run.can_rerun && this.#rerunForm(report)],
    );
  }

  connectedCallback() {
    this.#poll();
  }

  disconnectedCallback() {
    clearTimeout(this.#timer);
  }

  #poll() {
    if (this.#run.finished_at || !this.isConnected) return;
    this.#timer = setTimeout(async () => {
      // An import outlasts a restart of the server, so a failed poll is simply repeated.
      this.run = await get(`imports/${this.#run.id}`).catch(() => this.#run);
      if (this.#run.finished_at) this.dispatchEvent(new Event("finished", { bubbles: true }));
      this.#poll();
    }, POLL_MS);
  }

  #rerunForm({ dry_run, holds, private_columns, repeated_figures }) {
    const force = dry_run && holds.length > 0;
    const rerun = async (element) => {
      const given = new FormData(element);
      const answers = { force, show: given.getAll("show"), recount: given.has("recount") };
      const detail = await post(`imports/${this.#run.id}/rerun`, json({ ...answers, wait: false }));
      this.run = { ...this.#run, can_rerun: false };
      this.dispatchEvent(new CustomEvent("started", { bubbles: true, detail }));
    };
    const questions = [
      private_columns.length > 0 &&
        h(
          "fieldset",
          h("legend", "Shoppers do not see these columns. Tick those that they may see."),
          private_columns.map((column) => checkbox(words(column), "show", column)),
        ),
      repeated_figures > 0 && [
        h(
          "p",
          `Units have been shipped since the same ${plural(repeated_figures, "stock figure")}` +
            " came last time. They stay sold.",
        ),
        checkbox("I have restocked to these figures", "recount"),
      ],
    ].filter(Boolean);
    const action = force ? "Import anyway" : dry_run ? "Import now" : "Apply";
    return (dry_run || questions.length > 0) && form(rerun, action, questions);
  }
}

customElements.define("import-run", ImportRun);

const describe = ({ files, status, options, created_at, finished_at, progress, report, error }) => [
  h(
    "div.line",
    h("strong", words(files.join(", ") || "Undo")),
    error?.report ? badge("held", "warning") : badge(status),
    options.dry_run && badge("only_checked"),
    time(created_at),
  ),
  !finished_at && stage(progress ?? { stage: "Waiting" }),
  error && h("p.fault", words(error.detail)),
  options.dry_run && report?.holds.map((hold) => h("p.fault", words(hold.detail))),
];

const stage = ({ stage, done, total }) =>
  h("label.field", h("span.muted", stage), h("progress", total ? { value: done, max: total } : {}));
