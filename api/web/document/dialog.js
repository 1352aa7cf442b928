// The version of a document that a citation names, with the cited passage marked.

import { json, path } from "../client/http.js";
import { explain, t } from "../client/language.js";
import { fill, h } from "../lib/dom.js";
import { openDrawer } from "../parts/dialog.js";
import { drawBlocks } from "./blocks.js";

export async function openDocument(citation, title) {
  const body = h("div.drawer-body.document", { tabindex: 0, role: "region", "aria-label": title });
  openDrawer(title, body);
  try {
    const { document_id: id, version } = citation;
    const edition = await json("GET", path`documents/${id}?version=${version}`);
    const isReplaced = version < edition.newest_version;
    if (isReplaced) body.before(h("p.notice.replaced", t.documentReplaced));
    fill(body, drawBlocks(edition, citation));
    body.querySelector("mark")?.scrollIntoView({ block: "center" });
  } catch (problem) {
    fill(body, h("p.notice", { role: "alert" }, explain(problem)));
  }
}
