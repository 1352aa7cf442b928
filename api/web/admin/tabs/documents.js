import { fill, h } from "../../lib/dom.js";
import { get, post, remove } from "../api.js";
import { count } from "../format.js";
import { attempt, field, form } from "../parts/forms.js";
import { heading, panel } from "../parts/panels.js";
import { figure, subject, table } from "../parts/table.js";
import { time, words } from "../parts/text.js";

export const title = "Documents";

const FILE = { type: "file", accept: ".txt,.md,.markdown,.pdf,.docx" };
const HINT = "TXT, Markdown, PDF or DOCX. Shoppers can read all of it. The same name replaces.";

export async function render() {
  const list = h("div");

  async function refresh() {
    const columns = {
      Document: subject(described),
      Version: figure(({ version }) => count(version)),
      Passages: figure(({ passages }) => count(passages)),
      Uploaded: ({ created_at }) => time(created_at),
      Change: (item) => actions(item, refresh),
    };
    fill(list, table(columns, (await get("documents")).items, "There are no documents."));
  }

  const files = h("input", { ...FILE, multiple: true, required: true });
  async function uploadAll(element) {
    for (const file of files.files) await upload(file).then(refresh);
    element.reset();
  }

  await refresh();
  return [
    heading(title),
    panel("Add documents", form(uploadAll, "Upload", field("Files", files, HINT))),
    panel("What the assistant answers from", list),
  ];
}

function upload(file, replaces) {
  const fields = new FormData();
  fields.set("file", file);
  if (replaces) fields.set("replaces", replaces);
  return post("documents", fields);
}

function described({ title, name, pages_without_text: unread }) {
  const warning = unread.length ? `. No text on page ${unread.join(", ")}` : "";
  return [h("div", words(title)), h("small.muted", words(name), warning)];
}

function actions({ document_id: id, name }, refresh) {
  const outlet = h("div");
  const button = (label, onclick) =>
    h("button.small", { onclick, "aria-label": `${label} ${name}` }, label);

  async function replaceBy(file) {
    await attempt(() => upload(file, id).then(refresh), replace, outlet);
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
