import { t } from "../../client/language.js";
import { openDocument } from "../../document/dialog.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";

export function citation({ citation, title, section }) {
  const place = [section, citation.page > 1 && t.documentPage(citation.page)].filter(Boolean);
  return h(
    "button.citation",
    { onclick: () => openDocument(citation, title), "aria-haspopup": "dialog" },
    icon("document"),
    h("span", h("span.strong", title), " ", h("small", place.join(" · "))),
    icon("right"),
  );
}
