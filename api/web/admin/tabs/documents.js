import { fill, h } from "../../lib/dom.js";
import { get, post, remove } from "../api.js";
import { count } from "../format.js";
import { attempt, field, form } from "../parts/forms.js";
import { errorNote, heading, panel } from "../parts/panels.js";
import { figure, subject, table } from "../parts/table.js";
import { time, words } from "../parts/text.js";

export const title = "Documents";

const FILE = { type: "file", accept: ".txt,.md,.markdown,.pdf,.docx" };
const HINT = "TXT, Markdown, PDF or DOCX. Shoppers can read all of it.";

export async function render() {
  const list = h("div");

  async function refresh() {
    const columns = {
      Document: subject(documentCell),
      Version: figure(({ version }) => count(version)),
      Passages: figure(({ passages }) => count(passages)),
      Uploaded: ({ created_at }) => time(created_at),
      Change: (item) => actions(item, refresh),
    };
    fill(list, table(columns, (await get("documents")).items, "There are no documents."));
  }

  const files = h("input", { ...FILE, multiple: true, required: true });
  const outcomes = h("div.stack");
  async function uploadAll(element) {
    fill(outcomes);
    for (const file of [...files.files]) {
      const outcome = outcomes.appendChild(h("div.stack"));
      await uploadAndReport(file, {}, outcome, refresh);
    }
    element.reset();
  }

  await refresh();
  return [
    heading(title),
    panel("Add documents", form(uploadAll, "Upload", field("Files", files, HINT)), outcomes),
    panel("What the assistant answers from", list),
  ];
}

function upload(file, choice) {
  const fields = new FormData();
  for (const [name, value] of Object.entries({ file, ...choice })) fields.set(name, value);
  return post("documents", fields);
}

/** Shows in `outlet` what became of the file, and the choices if it may revise a document. */
async function uploadAndReport(file, choice, outlet, refresh) {
  const option = (label, chosen) =>
    h("button.small", { onclick: () => uploadAndReport(file, chosen, outlet, refresh) }, label);

  fill(outlet, h("p.muted", "Reading ", words(file.name), "…"));
  try {
    const { version } = await upload(file, choice);
    const result = version > 1 ? ` is version ${count(version)} of its document.` : " is added.";
    fill(outlet, h("p", { role: "status" }, words(file.name), result));
  } catch ({ message, problem }) {
    const named = message.startsWith(file.name) ? message : `${file.name}: ${message}`;
    const replacements = problem?.similar?.map(({ document_id: replaces, name }) => [
      option(`Replace ${name} with it`, { replaces }),
      " ",
    ]);
    const choices = replacements && h("p", replacements, option("Keep both", { keep_both: true }));
    return fill(outlet, errorNote({ message: named }), choices);
  }
  await refresh();
}

function documentCell({ title, name, pages_without_text: unread }) {
  const warning = unread.length ? `. No text on page ${unread.join(", ")}` : "";
  return [h("div", words(title)), h("small.muted", words(name), warning)];
}

function actions({ document_id: id, name }, refresh) {
  const outlet = h("div");
  const button = (label, onclick) =>
    h("button.small", { onclick, "aria-label": `${label} ${name}` }, label);

  async function replaceBy(file) {
    await attempt(() => upload(file, { replaces: id }).then(refresh), replace, outlet);
    picker.value = "";
  }
  function onDelete({ target }) {
    if (confirm(`Delete ${name} with all its versions? Its citations will no longer verify.`))
      attempt(() => remove(`documents/${id}`).then(refresh), target, outlet);
  }
  const picker = h("input", { ...FILE, hidden: true, onchange: () => replaceBy(picker.files[0]) });
  const replace = button("Replace", () => picker.click());
  return [replace, " ", button("Delete", onDelete), picker, outlet];
}
