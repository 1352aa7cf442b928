import { t } from "../client/language.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { iconButton } from "./buttons.js";

/** Opens a modal dialog, which is gone once it is closed. */
export function openDialog(kind, label, ...content) {
  const dialog = h(
    `dialog.${kind}`,
    {
      "aria-label": label,
      onclose: () => dialog.remove(),
      onclick: ({ target }) => target === dialog && dialog.close(), // on the backdrop
    },
    h(
      "div.sheet",
      iconButton("close", t.close, () => dialog.close()),
      content,
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export const openDrawer = (title, ...content) =>
  openDialog("drawer", title, h("h2", title), content);

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export const emptyState = (iconName, title, ...more) =>
  h("div.empty", icon(iconName), h("p.strong", title), more);
